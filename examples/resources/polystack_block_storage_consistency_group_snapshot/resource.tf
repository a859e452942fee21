# Snapshot a consistency group
# Making the type needs an administrator.

resource "polystack_block_storage_volume_type" "journal" {
  name = "journal"
}

resource "polystack_block_storage_consistency_group" "journal" {
  name         = "journal"
  volume_types = [polystack_block_storage_volume_type.journal.id]
}

resource "polystack_block_storage_volume" "journal" {
  name                 = "journal"
  size                 = 10
  volume_type          = polystack_block_storage_volume_type.journal.name
  consistency_group_id = polystack_block_storage_consistency_group.journal.id
}

resource "polystack_block_storage_consistency_group_snapshot" "journal" {
  name                = "journal-before-upgrade"
  consistencygroup_id = polystack_block_storage_volume.journal.consistency_group_id
}
