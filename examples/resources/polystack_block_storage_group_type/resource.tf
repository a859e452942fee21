# A type for groups with consistent snapshots
# By default, this needs an administrator.

resource "polystack_block_storage_group_type" "consistent" {
  name        = "consistent"
  group_specs = { consistent_group_snapshot_enabled = "<is> True" }
}
