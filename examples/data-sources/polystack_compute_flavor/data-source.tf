# Find a flavor by its name

data "polystack_compute_flavor" "small" {
  name = "m1.small"
}

output "memory_mib" {
  value = data.polystack_compute_flavor.small.ram
}
