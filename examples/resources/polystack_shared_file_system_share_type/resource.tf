# A type with snapshots
# By default, this needs an administrator.

resource "polystack_shared_file_system_share_type" "general" {
  name = "general"

  extra_specs = {
    driver_handles_share_servers = "False"
    snapshot_support             = "True"
  }
}
