# Find a consistency group by its name

data "polystack_block_storage_consistency_group" "archive" {
  name = "archive"
}

output "group_id" {
  value = data.polystack_block_storage_consistency_group.archive.id
}
