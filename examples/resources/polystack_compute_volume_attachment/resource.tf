# Add a data disk to a server

resource "polystack_compute_server" "files" {
  name        = "files"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]
}

resource "polystack_block_storage_volume" "files" {
  name = "files"
  size = 10
}

resource "polystack_compute_volume_attachment" "files" {
  server_id = polystack_compute_server.files.id
  volume_id = polystack_block_storage_volume.files.id
}
