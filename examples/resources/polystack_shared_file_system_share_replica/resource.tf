# Keep a readable copy of a share
# Making the type needs an administrator.

resource "polystack_shared_file_system_share_type" "replicated" {
  name        = "replicated"
  extra_specs = { driver_handles_share_servers = "False", replication_type = "readable" }
}

resource "polystack_shared_file_system_share" "assets" {
  name           = "assets"
  share_protocol = "NFS"
  size           = 10
  share_type     = polystack_shared_file_system_share_type.replicated.id
}

resource "polystack_shared_file_system_share_replica" "assets" {
  share_id = polystack_shared_file_system_share.assets.id
}
