# Find a snapshot by its name

data "polystack_block_storage_snapshot" "before_upgrade" {
  name = "wiki-before-upgrade"
}

output "snapshot_id" {
  value = data.polystack_block_storage_snapshot.before_upgrade.id
}
