# A chain through a proxy
# Add `flow_classifiers` to send traffic through it.

variable "server_id" {
  description = "The server's id."
  type        = string
}

resource "polystack_network" "functions" {
  name = "functions"
}

resource "polystack_network_subnet" "functions" {
  name       = "functions"
  network_id = polystack_network.functions.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_port" "proxy" {
  name       = "proxy"
  network_id = polystack_network.functions.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.functions.id }]
  device_id  = var.server_id
}

resource "polystack_network_sfc_port_pair" "proxy" {
  name                        = "proxy"
  ingress                     = polystack_network_port.proxy.id
  egress                      = polystack_network_port.proxy.id
  service_function_parameters = { correlation = "mpls" }
}

resource "polystack_network_sfc_port_pair_group" "proxy" {
  name       = "proxy"
  port_pairs = [polystack_network_sfc_port_pair.proxy.id]
}

resource "polystack_network_sfc_port_chain" "web" {
  name             = "web"
  port_pair_groups = [polystack_network_sfc_port_pair_group.proxy.id]
}
