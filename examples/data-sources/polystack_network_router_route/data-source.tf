# Check that a router route exists
# The plan fails if it does not.

variable "router_id" {
  type = string
}

data "polystack_network_router_route" "office" {
  router_id   = var.router_id
  nexthop     = "10.20.0.5"
  destination = "192.168.0.0/16"
}
