# Find a firewall rule by its name

data "polystack_network_firewall_rule" "https" {
  name = "https-from-office"
}

output "rule_id" {
  value = data.polystack_network_firewall_rule.https.id
}
