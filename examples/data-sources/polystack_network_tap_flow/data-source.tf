# Find a tap flow by its name

data "polystack_network_tap_flow" "watched" {
  name = "watched"
}

output "flow_id" {
  value = data.polystack_network_tap_flow.watched.id
}
