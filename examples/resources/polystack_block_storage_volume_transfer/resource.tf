# Offer a volume to another project
# The other project accepts it with `openstack volume transfer request accept`.

resource "polystack_block_storage_volume" "dataset" {
  name = "dataset"
  size = 10
}

resource "polystack_block_storage_volume_transfer" "dataset" {
  name      = "dataset-for-research"
  volume_id = polystack_block_storage_volume.dataset.id
}

output "auth_key" {
  value     = polystack_block_storage_volume_transfer.dataset.auth_key
  sensitive = true
}
