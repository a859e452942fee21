# Give it a public address

resource "polystack_network" "front" {
  name = "front"
}

resource "polystack_network_subnet" "front" {
  name       = "front"
  network_id = polystack_network.front.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "front" {
  name                  = "front"
  external_gateway_info = { network_name = "public" }
}

resource "polystack_network_router_interface" "front" {
  router_id = polystack_network_router.front.id
  subnet_id = polystack_network_subnet.front.id
}

resource "polystack_load_balancer" "front" {
  name          = "front"
  vip_subnet_id = polystack_network_subnet.front.id
}

resource "polystack_network_floating_ip" "front" {
  floating_network_name = "public"
  port_id               = polystack_load_balancer.front.vip_port_id
}
