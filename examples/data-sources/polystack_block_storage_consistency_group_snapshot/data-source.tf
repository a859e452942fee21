# Find a consistency group snapshot by its name

data "polystack_block_storage_consistency_group_snapshot" "journal" {
  name = "journal-before-upgrade"
}

output "snapshot_id" {
  value = data.polystack_block_storage_consistency_group_snapshot.journal.id
}
