# Find a VPN IPsec policy by its name

data "polystack_network_vpn_ipsec_policy" "strong" {
  name = "strong"
}

output "policy_id" {
  value = data.polystack_network_vpn_ipsec_policy.strong.id
}
