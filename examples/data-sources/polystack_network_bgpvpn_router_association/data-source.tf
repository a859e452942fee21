# Read a BGP VPN router association by its id

variable "bgpvpn_id" {
  description = "The id of a VPN that an administrator has made for the project."
  type        = string
}

variable "association_id" {
  type = string
}

data "polystack_network_bgpvpn_router_association" "factory" {
  bgpvpn_id = var.bgpvpn_id
  id        = var.association_id
}
