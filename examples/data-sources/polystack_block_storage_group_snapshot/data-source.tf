# Find a group snapshot by its name

data "polystack_block_storage_group_snapshot" "before_upgrade" {
  name = "billing-before-upgrade"
}

output "snapshot_id" {
  value = data.polystack_block_storage_group_snapshot.before_upgrade.id
}
