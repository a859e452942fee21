# Find a share group snapshot by its name

data "polystack_shared_file_system_share_group_snapshot" "before_upgrade" {
  name = "forum-before-upgrade"
}

output "snapshot_id" {
  value = data.polystack_shared_file_system_share_group_snapshot.before_upgrade.id
}
