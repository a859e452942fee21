# Attach a port that has its own address

resource "polystack_compute_server" "relay" {
  name        = "relay"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  networks    = [{ network_name = "private" }]
}

resource "polystack_network" "backend" {
  name = "backend"
}

resource "polystack_network_subnet" "backend" {
  name       = "backend"
  network_id = polystack_network.backend.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "backend" {
  network_id = polystack_network_subnet.backend.network_id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.backend.id, ip_address = "10.20.0.20" }]
}

resource "polystack_compute_server_interface" "backend" {
  server_id = polystack_compute_server.relay.id
  port_id   = polystack_network_port.backend.id
}
