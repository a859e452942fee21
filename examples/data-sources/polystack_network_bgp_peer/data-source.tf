# Find a BGP peer by its name
# By default, this needs an administrator.

data "polystack_network_bgp_peer" "core" {
  name = "core-1"
}

output "peer_id" {
  value = data.polystack_network_bgp_peer.core.id
}
