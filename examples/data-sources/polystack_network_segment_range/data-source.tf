# Find a segment range by its name
# By default, this needs an administrator.

data "polystack_network_segment_range" "team" {
  name = "team"
}

output "range_id" {
  value = data.polystack_network_segment_range.team.id
}
