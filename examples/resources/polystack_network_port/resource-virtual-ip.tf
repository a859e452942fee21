# An address that moves between two servers
# For keepalived and the like. One port reserves the address, and the servers' ports are allowed to use it.

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "virtual" {
  name       = "virtual"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_port" "node" {
  count = 2

  name                  = "node-${count.index}"
  network_id            = polystack_network.app.id
  fixed_ips             = [{ subnet_id = polystack_network_subnet.app.id }]
  allowed_address_pairs = [{ ip_address = polystack_network_port.virtual.fixed_ips[0].ip_address }]
}
