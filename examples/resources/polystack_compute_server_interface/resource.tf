# Add a network to a running server

resource "polystack_compute_server" "monitor" {
  name        = "monitor"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]
}

resource "polystack_network" "metrics" {
  name = "metrics"
}

resource "polystack_network_subnet" "metrics" {
  name       = "metrics"
  network_id = polystack_network.metrics.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_compute_server_interface" "metrics" {
  server_id = polystack_compute_server.monitor.id
  net_id    = polystack_network_subnet.metrics.network_id
}
