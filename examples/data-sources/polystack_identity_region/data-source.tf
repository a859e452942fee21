# Find a region by its id

data "polystack_identity_region" "north" {
  id = "north"
}

output "description" {
  value = data.polystack_identity_region.north.description
}
