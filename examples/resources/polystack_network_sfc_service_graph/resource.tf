# Let one chain lead to another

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

resource "polystack_network_port" "inspect" {
  name       = "inspect"
  network_id = polystack_network.functions.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.functions.id }]
  device_id  = var.server_id
}

resource "polystack_network_sfc_port_pair" "inspect" {
  name                        = "inspect"
  ingress                     = polystack_network_port.inspect.id
  egress                      = polystack_network_port.inspect.id
  service_function_parameters = { correlation = "mpls" }
}

resource "polystack_network_sfc_port_pair_group" "inspect" {
  name       = "inspect"
  port_pairs = [polystack_network_sfc_port_pair.inspect.id]
}

resource "polystack_network_sfc_port_chain" "first" {
  name             = "inspect"
  port_pair_groups = [polystack_network_sfc_port_pair_group.inspect.id]
}

resource "polystack_network_port" "scrub" {
  name       = "scrub"
  network_id = polystack_network.functions.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.functions.id }]
  device_id  = var.server_id
}

resource "polystack_network_sfc_port_pair" "scrub" {
  name                        = "scrub"
  ingress                     = polystack_network_port.scrub.id
  egress                      = polystack_network_port.scrub.id
  service_function_parameters = { correlation = "mpls" }
}

resource "polystack_network_sfc_port_pair_group" "scrub" {
  name       = "scrub"
  port_pairs = [polystack_network_sfc_port_pair.scrub.id]
}

resource "polystack_network_sfc_port_chain" "second" {
  name             = "scrub"
  port_pair_groups = [polystack_network_sfc_port_pair_group.scrub.id]
}

resource "polystack_network_sfc_service_graph" "security" {
  name        = "security"
  port_chains = { (polystack_network_sfc_port_chain.first.id) = [polystack_network_sfc_port_chain.second.id] }
}
