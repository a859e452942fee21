# Connect a subnet to the internet

resource "polystack_network" "main" {
  name = "main"
}

resource "polystack_network_subnet" "main" {
  name       = "main"
  network_id = polystack_network.main.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "main" {
  name                  = "main"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_router_interface" "main" {
  router_id = polystack_network_router.main.id
  subnet_id = polystack_network_subnet.main.id
}
