# A copy from a snapshot

resource "polystack_block_storage_volume" "production" {
  name = "production"
  size = 10
}

resource "polystack_block_storage_snapshot" "production" {
  name      = "for-staging"
  volume_id = polystack_block_storage_volume.production.id
}

resource "polystack_block_storage_volume" "staging" {
  name        = "staging"
  snapshot_id = polystack_block_storage_snapshot.production.id
}
