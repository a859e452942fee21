# Back up a volume
# `force` allows it while the volume is attached.

resource "polystack_block_storage_volume" "ledger" {
  name = "ledger"
  size = 10
}

resource "polystack_block_storage_backup" "year_end" {
  name      = "ledger-year-end"
  volume_id = polystack_block_storage_volume.ledger.id
  force     = true
}
