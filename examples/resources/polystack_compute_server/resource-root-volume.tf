# Boot from a volume that can grow
# A larger `volume_size` extends the volume in place. A destroy shuts the guest down first, and keeps the volume.

data "polystack_image" "ubuntu" {
  name        = "ubuntu-24.04"
  most_recent = true
}

resource "polystack_compute_server" "database" {
  name                = "database"
  flavor_name         = "m1.small"
  networks            = [{ network_name = "private" }]
  stop_before_destroy = true
  force_destroy       = true # even if it is locked

  block_device_mapping = [{
    uuid                  = data.polystack_image.ubuntu.id
    source_type           = "image"
    destination_type      = "volume"
    boot_index            = 0
    volume_size           = 20
    delete_on_termination = false
  }]
}
