# Find a share type by its name

data "polystack_shared_file_system_share_type" "general" {
  name = "general"
}

output "type_id" {
  value = data.polystack_shared_file_system_share_type.general.id
}
