# Make a router an end of VPN tunnels

resource "polystack_network_router" "vpn" {
  name                  = "vpn"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_vpn_service" "cloud" {
  name      = "cloud"
  router_id = polystack_network_router.vpn.id
}

output "address_for_peers" {
  value = polystack_network_vpn_service.cloud.external_v4_ip
}
