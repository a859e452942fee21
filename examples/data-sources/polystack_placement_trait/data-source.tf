# Find a trait by its name
# By default, this needs an administrator.

data "polystack_placement_trait" "quiet" {
  name = "CUSTOM_LOW_LATENCY"
}

output "trait_id" {
  value = data.polystack_placement_trait.quiet.id
}
