# Find a VPN IKE policy by its name

data "polystack_network_vpn_ike_policy" "strong" {
  name = "strong"
}

output "policy_id" {
  value = data.polystack_network_vpn_ike_policy.strong.id
}
