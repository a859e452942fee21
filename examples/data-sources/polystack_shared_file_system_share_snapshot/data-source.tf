# Find a share snapshot by its name

data "polystack_shared_file_system_share_snapshot" "before_cleanup" {
  name = "media-before-cleanup"
}

output "snapshot_id" {
  value = data.polystack_shared_file_system_share_snapshot.before_cleanup.id
}
