# Find a QoS policy by its name

data "polystack_network_qos_policy" "guests" {
  name = "guests"
}

output "policy_id" {
  value = data.polystack_network_qos_policy.guests.id
}
