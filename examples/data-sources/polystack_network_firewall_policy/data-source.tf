# Find a firewall policy by its name

data "polystack_network_firewall_policy" "web" {
  name = "web"
}

output "policy_id" {
  value = data.polystack_network_firewall_policy.web.id
}
