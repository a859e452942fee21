# Keep a share from being deleted

resource "polystack_shared_file_system_share" "records" {
  name           = "records"
  share_protocol = "NFS"
  size           = 10
}

resource "polystack_shared_file_system_resource_lock" "records" {
  resource_id = polystack_shared_file_system_share.records.id
  lock_reason = "Mounted by the archive servers"
}
