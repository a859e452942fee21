# Find a share group type by its name

data "polystack_shared_file_system_share_group_type" "applications" {
  name = "applications"
}

output "type_id" {
  value = data.polystack_shared_file_system_share_group_type.applications.id
}
