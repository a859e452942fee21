# A kind of router that users can choose
# By default, this needs an administrator.

resource "polystack_network_flavor" "ha" {
  name         = "ha-router"
  service_type = "L3_ROUTER_NAT"
  description  = "A router with a standby"
}
