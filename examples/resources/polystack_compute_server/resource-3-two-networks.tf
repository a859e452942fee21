# Two networks, one with a fixed address
# The guest sees the interfaces in this order.

data "polystack_network" "private" {
  name = "private"
}

resource "polystack_network" "storage" {
  name = "storage"
}

resource "polystack_network_subnet" "storage" {
  name       = "storage"
  network_id = polystack_network.storage.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_compute_server" "gateway" {
  name        = "gateway-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"

  networks = [
    { network_id = data.polystack_network.private.id },
    # Referring to the subnet makes the server wait for it.
    { network_id = polystack_network_subnet.storage.network_id, fixed_ip = "10.20.0.10" },
  ]
}
