# Announce routes to a peer
# By default, this needs an administrator.

resource "polystack_network_bgp_peer" "edge" {
  name      = "edge-1"
  peer_ip   = "192.0.2.2"
  remote_as = 64514
  auth_type = "none"
}

resource "polystack_network_bgp_speaker" "cloud" {
  name       = "cloud"
  local_as   = 64512
  ip_version = 4
  peers      = [polystack_network_bgp_peer.edge.id]
}
