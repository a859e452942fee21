# An address for a cache on each host

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_local_ip" "cache" {
  name       = "cache"
  network_id = polystack_network_subnet.app.network_id
}
