# Move to a new image and keep the addresses
# With `rebuild_on_image_change`, editing the image wipes the root disk and keeps the server's id and ports.

resource "polystack_compute_server" "worker" {
  name        = "worker-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]

  rebuild_on_image_change = true
}
