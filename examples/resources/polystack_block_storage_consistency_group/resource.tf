# A consistency group for one volume type
# Making the type needs an administrator.

resource "polystack_block_storage_volume_type" "archive" {
  name = "archive"
}

resource "polystack_block_storage_consistency_group" "archive" {
  name         = "archive"
  volume_types = [polystack_block_storage_volume_type.archive.id]
}
