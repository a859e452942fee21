# Read a router interface by its id

variable "router_id" {
  type = string
}

variable "interface_id" {
  type = string
}

data "polystack_network_router_interface" "app" {
  router_id = var.router_id
  id        = var.interface_id
}

output "ip_address" {
  value = data.polystack_network_router_interface.app.ip_address
}
