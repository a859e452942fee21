# Volumes that several servers can attach
# By default, this needs an administrator.

resource "polystack_block_storage_volume_type" "shared" {
  name        = "multiattach"
  extra_specs = { multiattach = "<is> True" }
}
