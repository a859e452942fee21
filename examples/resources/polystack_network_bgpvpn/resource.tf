# A VPN for one route target
# By default, this needs an administrator.

resource "polystack_network_bgpvpn" "wan" {
  name          = "wan"
  route_targets = ["64512:100"]
}
