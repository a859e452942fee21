# Join a network to a VPN
# Making the VPN needs an administrator.

resource "polystack_network_bgpvpn" "branch" {
  name          = "branch"
  route_targets = ["64512:101"]
}

resource "polystack_network" "branch" {
  name = "branch"
}

resource "polystack_network_bgpvpn_network_association" "branch" {
  bgpvpn_id  = polystack_network_bgpvpn.branch.id
  network_id = polystack_network.branch.id
}
