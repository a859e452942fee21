# Find a volume transfer by its name

data "polystack_block_storage_volume_transfer" "dataset" {
  name = "dataset-for-research"
}

output "transfer_id" {
  value = data.polystack_block_storage_volume_transfer.dataset.id
}
