# Find a flavor by its name

data "polystack_network_flavor" "ha" {
  name = "ha-router"
}

output "flavor_id" {
  value = data.polystack_network_flavor.ha.id
}
