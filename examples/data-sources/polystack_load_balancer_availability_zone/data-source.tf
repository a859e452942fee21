# Find an availability zone by its name

data "polystack_load_balancer_availability_zone" "south" {
  name = "south"
}

output "zone_id" {
  value = data.polystack_load_balancer_availability_zone.south.id
}
