# Read a conntrack helper by its id

variable "router_id" {
  type = string
}

variable "helper_id" {
  type = string
}

data "polystack_network_conntrack_helper" "tftp" {
  router_id = var.router_id
  id        = var.helper_id
}
