# Snapshot a database's volumes together
# Making the two types needs an administrator.

resource "polystack_block_storage_volume_type" "billing" {
  name = "billing"
}

resource "polystack_block_storage_group_type" "billing" {
  name = "billing"
}

resource "polystack_block_storage_volume" "billing" {
  for_each = toset(["data", "log"])

  name        = "billing-${each.key}"
  size        = 10
  volume_type = polystack_block_storage_volume_type.billing.name
}

resource "polystack_block_storage_group" "billing" {
  name         = "billing"
  group_type   = polystack_block_storage_group_type.billing.id
  volume_types = [polystack_block_storage_volume_type.billing.id]
  volumes      = [for volume in polystack_block_storage_volume.billing : volume.id]
}

resource "polystack_block_storage_group_snapshot" "before_upgrade" {
  name     = "billing-before-upgrade"
  group_id = polystack_block_storage_group.billing.id
}
