# Find a flavor by its name

data "polystack_load_balancer_flavor" "ha" {
  name = "highly-available"
}

output "flavor_id" {
  value = data.polystack_load_balancer_flavor.ha.id
}
