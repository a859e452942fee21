# Snapshot a volume before an upgrade
# `is_forced` allows it while the volume is attached.

resource "polystack_block_storage_volume" "wiki" {
  name = "wiki"
  size = 10
}

resource "polystack_block_storage_snapshot" "before_upgrade" {
  name      = "wiki-before-upgrade"
  volume_id = polystack_block_storage_volume.wiki.id
  is_forced = true
}
