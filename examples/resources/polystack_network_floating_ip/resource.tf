# Give a port a public address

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

resource "polystack_network_port" "web" {
  name       = "web"
  network_id = polystack_network.app.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.app.id }]
}

resource "polystack_network_floating_ip" "web" {
  floating_network_name = "public"
  port_id               = polystack_network_port.web.id
  description           = "web"
}

output "address" {
  value = polystack_network_floating_ip.web.floating_ip_address
}
