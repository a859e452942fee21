# Find a group type by its name

data "polystack_block_storage_group_type" "consistent" {
  name = "consistent"
}

output "type_id" {
  value = data.polystack_block_storage_group_type.consistent.id
}
