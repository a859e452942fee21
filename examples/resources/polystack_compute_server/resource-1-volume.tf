# Boot from a volume
# The root disk is a new 20 GiB volume. Without `delete_on_termination` it stays when the server is destroyed.

data "polystack_image" "ubuntu" {
  name        = "ubuntu-24.04"
  most_recent = true
}

data "polystack_network" "private" {
  name = "private"
}

resource "polystack_compute_server" "db" {
  name        = "db-1"
  flavor_name = "m1.medium"
  networks    = [{ network_id = data.polystack_network.private.id }]

  block_device_mapping = [{
    boot_index            = 0
    source_type           = "image"
    uuid                  = data.polystack_image.ubuntu.id
    destination_type      = "volume"
    volume_size           = 20
    delete_on_termination = true
  }]

  # Otherwise a newer image would replace the server.
  lifecycle {
    ignore_changes = [block_device_mapping[0].uuid]
  }
}
