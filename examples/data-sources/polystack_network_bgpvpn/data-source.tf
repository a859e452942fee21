# Find a BGP VPN by its name

data "polystack_network_bgpvpn" "wan" {
  name = "wan"
}

output "bgpvpn_id" {
  value = data.polystack_network_bgpvpn.wan.id
}
