# Find a VPN service by its name

data "polystack_network_vpn_service" "cloud" {
  name = "cloud"
}

output "external_v4_ip" {
  value = data.polystack_network_vpn_service.cloud.external_v4_ip
}
