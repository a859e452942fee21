# An empty data volume
# Raising `size` extends the volume in place.

resource "polystack_block_storage_volume" "data" {
  name = "data"
  size = 50

  lifecycle {
    prevent_destroy = true
  }
}
