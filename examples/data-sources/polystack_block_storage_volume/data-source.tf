# Find a volume by its name

data "polystack_block_storage_volume" "data" {
  name = "data"
}

output "volume_id" {
  value = data.polystack_block_storage_volume.data.id
}
