# A root disk that outlives its server

data "polystack_network" "private" {
  name = "private"
}

resource "polystack_block_storage_volume" "root" {
  name       = "mail-root"
  size       = 20
  image_name = "ubuntu-24.04"
}

resource "polystack_compute_server" "mail" {
  name        = "mail"
  flavor_name = "m1.small"
  networks    = [{ network_id = data.polystack_network.private.id }]

  block_device_mapping = [{
    boot_index       = 0
    source_type      = "volume"
    destination_type = "volume"
    uuid             = polystack_block_storage_volume.root.id
  }]
}
