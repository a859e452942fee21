# Point an address at a port
# Destroying the association keeps the address.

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
  name                  = "app"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_router_interface" "app" {
  router_id = polystack_network_router.app.id
  subnet_id = polystack_network_subnet.app.id
}

resource "polystack_network_port" "blue" {
  name       = "blue"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_floating_ip" "service" {
  floating_network_name = "public"
}

resource "polystack_network_floating_ip_association" "service" {
  floatingip_id = polystack_network_floating_ip.service.id
  port_id       = polystack_network_port.blue.id
}
