# A root disk that outlives its server

resource "polystack_block_storage_volume" "root" {
  name       = "mail-root"
  size       = 20
  image_name = "ubuntu-24.04"
}

resource "polystack_compute_server" "mail" {
  name        = "mail"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]

  block_device_mapping = [{
    boot_index       = 0
    source_type      = "volume"
    destination_type = "volume"
    uuid             = polystack_block_storage_volume.root.id
  }]
}
