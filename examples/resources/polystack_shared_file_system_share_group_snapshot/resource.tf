# Snapshot a group's shares together

data "polystack_shared_file_system_share_type" "default" {
  name = "default"
}

resource "polystack_shared_file_system_share_group" "forum" {
  name        = "forum"
  share_types = [data.polystack_shared_file_system_share_type.default.id]
}

resource "polystack_shared_file_system_share" "forum" {
  name           = "forum-uploads"
  share_protocol = "NFS"
  size           = 10
  share_group_id = polystack_shared_file_system_share_group.forum.id
}

resource "polystack_shared_file_system_share_group_snapshot" "before_upgrade" {
  name           = "forum-before-upgrade"
  share_group_id = polystack_shared_file_system_share.forum.share_group_id
}
