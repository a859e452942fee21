# Connect a subnet
# The router takes the subnet's gateway address.

resource "polystack_network" "app" {
  name = "app"
}

resource "polystack_network_subnet" "app" {
  name       = "app"
  network_id = polystack_network.app.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "app" {
  name = "app"
}

resource "polystack_network_router_interface" "app" {
  router_id = polystack_network_router.app.id
  subnet_id = polystack_network_subnet.app.id
}
