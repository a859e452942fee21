# Find a VPN endpoint group by its name

data "polystack_network_vpn_endpoint_group" "branch" {
  name = "branch"
}

output "group_id" {
  value = data.polystack_network_vpn_endpoint_group.branch.id
}
