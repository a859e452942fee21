# Have Nova refresh a server's network details
# By default, this needs an administrator.

resource "polystack_compute_server" "appliance" {
  name        = "appliance"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]
}

resource "polystack_compute_server_external_event" "refresh" {
  server_uuid = polystack_compute_server.appliance.id
  name        = "network-changed"
}
