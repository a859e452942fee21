# A type for groups of ordinary shares
# By default, this needs an administrator.

data "polystack_shared_file_system_share_type" "default" {
  name = "default"
}

resource "polystack_shared_file_system_share_group_type" "applications" {
  name        = "applications"
  share_types = [data.polystack_shared_file_system_share_type.default.id]
}
