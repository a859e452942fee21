# Join a router's subnets to a VPN
# Making the VPN needs an administrator.

resource "polystack_network_bgpvpn" "factory" {
  name          = "factory"
  route_targets = ["64512:102"]
}

resource "polystack_network_router" "factory" {
  name = "factory"
}

resource "polystack_network_bgpvpn_router_association" "factory" {
  bgpvpn_id = polystack_network_bgpvpn.factory.id
  router_id = polystack_network_router.factory.id
}
