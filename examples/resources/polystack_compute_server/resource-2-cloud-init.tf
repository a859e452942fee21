# Configure it with cloud-init
# Write `user_data` as plain text. Changing it creates a new server.

resource "polystack_compute_server" "proxy" {
  name        = "proxy-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]
  metadata    = { role = "proxy" }

  user_data = <<-EOT
    #cloud-config
    package_update: true
    packages: [nginx]
  EOT
}
