# Reserve a volume for a host outside Nova

resource "polystack_block_storage_volume" "export" {
  name = "export"
  size = 10
}

resource "polystack_block_storage_attachment" "export" {
  volume_id   = polystack_block_storage_volume.export.id
  attach_mode = "ro"
}
