# Find a tap service by its name

data "polystack_network_tap_service" "analyser" {
  name = "analyser"
}

output "service_id" {
  value = data.polystack_network_tap_service.analyser.id
}
