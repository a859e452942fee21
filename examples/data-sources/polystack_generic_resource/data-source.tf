data "polystack_generic_resource" "flavor" {
  service    = "compute"
  type       = "flavor"
  attributes = { name = "m1.small" }
}

output "memory" {
  value = data.polystack_generic_resource.flavor.resource.ram
}
