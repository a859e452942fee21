# Find a segment by its name
# By default, this needs an administrator.

data "polystack_instance_ha_segment" "general" {
  name = "general"
}

output "segment_id" {
  value = data.polystack_instance_ha_segment.general.id
}
