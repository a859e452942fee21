# Boot from a volume
# The root disk is a new volume, and a larger `volume_size` extends it in place. Without `delete_on_termination` it stays
# when the server is destroyed.

data "polystack_image" "ubuntu" {
  name        = "ubuntu-24.04"
  most_recent = true
}

resource "polystack_compute_server" "db" {
  name        = "db-1"
  flavor_name = "m1.medium"
  networks    = [{ network_name = "private" }]

  stop_before_destroy = true # let the guest shut down cleanly
  force_destroy       = true # even if it is locked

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
