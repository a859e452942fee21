# Find a volume type by its name

data "polystack_block_storage_volume_type" "fast" {
  name = "fast"
}

output "type_id" {
  value = data.polystack_block_storage_volume_type.fast.id
}
