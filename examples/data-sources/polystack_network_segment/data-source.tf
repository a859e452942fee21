# Find a segment by its name
# By default, this needs an administrator.

data "polystack_network_segment" "rack2" {
  name = "rack-2"
}

output "segment_id" {
  value = data.polystack_network_segment.rack2.id
}
