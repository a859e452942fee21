# Connect a second router at another address

resource "polystack_network" "transit" {
  name = "transit"
}

resource "polystack_network_subnet" "transit" {
  name       = "transit"
  network_id = polystack_network.transit.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "transit" {
  name = "transit"
}

resource "polystack_network_port" "transit" {
  network_id = polystack_network.transit.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.transit.id, ip_address = "10.20.0.254" }]
}

resource "polystack_network_router_interface" "transit" {
  router_id = polystack_network_router.transit.id
  port_id   = polystack_network_port.transit.id
}
