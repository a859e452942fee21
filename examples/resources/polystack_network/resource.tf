# A network with a subnet

resource "polystack_network" "web" {
  name = "web"
}

resource "polystack_network_subnet" "web" {
  name       = "web"
  network_id = polystack_network.web.id
  cidr       = "10.10.0.0/24"
  ip_version = 4
}
