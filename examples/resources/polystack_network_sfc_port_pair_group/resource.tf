# A group of intrusion detectors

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

resource "polystack_network_port" "detector" {
  name       = "detector"
  network_id = polystack_network.functions.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.functions.id }]
  device_id  = var.server_id
}

resource "polystack_network_sfc_port_pair" "detector" {
  name                        = "detector"
  ingress                     = polystack_network_port.detector.id
  egress                      = polystack_network_port.detector.id
  service_function_parameters = { correlation = "mpls" }
}

resource "polystack_network_sfc_port_pair_group" "detector" {
  name       = "detector"
  port_pairs = [polystack_network_sfc_port_pair.detector.id]
}
