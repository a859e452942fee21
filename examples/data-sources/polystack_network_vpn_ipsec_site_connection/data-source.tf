# Find a VPN IPsec site connection by its name

data "polystack_network_vpn_ipsec_site_connection" "office" {
  name = "office"
}

output "connection_id" {
  value = data.polystack_network_vpn_ipsec_site_connection.office.id
}
