resource "polystack_generic_resource" "external" {
  service = "network"
  type    = "network"
  attributes = {
    name               = "${var.prefix}-external"
    is_router_external = true
  }
}

resource "polystack_generic_resource" "external_subnet" {
  service = "network"
  type    = "subnet"
  attributes = {
    name       = "${var.prefix}-external"
    network_id = polystack_generic_resource.external.id
    cidr       = "10.6.6.0/24"
    ip_version = 4
  }
}

resource "polystack_generic_resource" "external_port" {
  service = "network"
  type    = "port"
  attributes = {
    name       = "${var.prefix}-external"
    network_id = polystack_generic_resource.external_subnet.resource.network_id
    fixed_ips  = [{ ip_address = "10.6.6.50" }]
  }
}

resource "polystack_generic_resource" "internal" {
  service    = "network"
  type       = "network"
  attributes = { name = "${var.prefix}-internal" }
}

resource "polystack_generic_resource" "internal_subnet" {
  service = "network"
  type    = "subnet"
  attributes = {
    name       = "${var.prefix}-internal"
    network_id = polystack_generic_resource.internal.id
    cidr       = "10.7.7.0/24"
    ip_version = 4
  }
}

resource "polystack_generic_resource" "internal_port" {
  service = "network"
  type    = "port"
  attributes = {
    name       = "${var.prefix}-internal"
    network_id = polystack_generic_resource.internal_subnet.resource.network_id
    fixed_ips  = [{ ip_address = "10.7.7.100" }]
  }
}

resource "polystack_generic_resource" "router" {
  service = "network"
  type    = "router"
  attributes = {
    name = "${var.prefix}-router"
    external_gateway_info = {
      network_id  = polystack_generic_resource.external.id
      enable_snat = true
      external_fixed_ips = [{
        ip_address = "10.6.6.10"
        subnet_id  = polystack_generic_resource.external_subnet.id
      }]
    }
  }
}

resource "polystack_generic_resource" "interface" {
  service = "network"
  type    = "router_interface"
  attributes = {
    router_id = polystack_generic_resource.router.id
    subnet_id = polystack_generic_resource.internal_subnet.id
  }
}

resource "polystack_generic_resource" "address" {
  service = "network"
  type    = "ip"
  attributes = {
    floating_network_id = polystack_generic_resource.external.id
    floating_ip_address = "10.6.6.150"
    port_id             = polystack_generic_resource.internal_port.id
  }

  # Neutron binds an address only to a port that a router connects to its network.
  depends_on = [polystack_generic_resource.interface]
}
