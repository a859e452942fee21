# Forward one port of a shared public address
# The floating IP itself must point at no port.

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

resource "polystack_network_port" "git" {
  name       = "git"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_floating_ip" "shared" {
  floating_network_name = "public"
}

resource "polystack_network_port_forwarding" "git" {
  floatingip_id       = polystack_network_floating_ip.shared.id
  protocol            = "tcp"
  external_port       = 2222
  internal_port       = 22
  internal_port_id    = polystack_network_port.git.id
  internal_ip_address = polystack_network_port.git.fixed_ips[0].ip_address
}
