# Configure it with cloud-init
# Write `user_data` as plain text. Changing it creates a new server.

data "polystack_network" "private" {
  name = "private"
}

resource "polystack_compute_server" "proxy" {
  name        = "proxy-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_id = data.polystack_network.private.id }]
  metadata    = { role = "proxy" }

  user_data = <<-EOT
    #cloud-config
    package_update: true
    packages: [nginx]
  EOT
}
