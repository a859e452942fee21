# Find a tap mirror by its name

data "polystack_network_tap_mirror" "inbound" {
  name = "inbound"
}

output "mirror_id" {
  value = data.polystack_network_tap_mirror.inbound.id
}
