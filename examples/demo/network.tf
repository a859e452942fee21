resource "polystack_network" "external" {
  name               = "${var.prefix}-external"
  is_router_external = true
}

resource "polystack_network_subnet" "external_subnet" {
  name       = "${var.prefix}-external"
  network_id = polystack_network.external.id
  cidr       = "10.6.6.0/24"
  ip_version = 4
}

resource "polystack_network_port" "external_port" {
  name       = "${var.prefix}-external"
  network_id = polystack_network_subnet.external_subnet.network_id
  fixed_ips  = [{ ip_address = "10.6.6.50" }]
}

resource "polystack_network" "internal" {
  name = "${var.prefix}-internal"
}

resource "polystack_network_subnet" "internal_subnet" {
  name       = "${var.prefix}-internal"
  network_id = polystack_network.internal.id
  cidr       = "10.7.7.0/24"
  ip_version = 4
}

resource "polystack_network_port" "internal_port" {
  name       = "${var.prefix}-internal"
  network_id = polystack_network_subnet.internal_subnet.network_id
  fixed_ips  = [{ ip_address = "10.7.7.100" }]
}

resource "polystack_network_router" "router" {
  name = "${var.prefix}-router"
  external_gateway_info = {
    network_id  = polystack_network.external.id
    enable_snat = true
    external_fixed_ips = [{
      ip_address = "10.6.6.10"
      subnet_id  = polystack_network_subnet.external_subnet.id
    }]
  }
}

resource "polystack_network_router_interface" "interface" {
  router_id = polystack_network_router.router.id
  subnet_id = polystack_network_subnet.internal_subnet.id
}

resource "polystack_network_floating_ip" "address" {
  floating_network_id = polystack_network.external.id
  floating_ip_address = "10.6.6.150"
  port_id             = polystack_network_port.internal_port.id

  # Neutron binds an address only to a port that a router connects to its network.
  depends_on = [polystack_network_router_interface.interface]
}
