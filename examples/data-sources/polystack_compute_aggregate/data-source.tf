# Find an aggregate by its name
# By default, this needs an administrator.

data "polystack_compute_aggregate" "ssd" {
  name = "ssd"
}

output "hosts" {
  value = data.polystack_compute_aggregate.ssd.hosts
}
