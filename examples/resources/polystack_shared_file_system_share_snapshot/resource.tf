# Snapshot a share

resource "polystack_shared_file_system_share" "media" {
  name           = "media"
  share_protocol = "NFS"
  size           = 10
}

resource "polystack_shared_file_system_share_snapshot" "before_cleanup" {
  name     = "media-before-cleanup"
  share_id = polystack_shared_file_system_share.media.id
}
