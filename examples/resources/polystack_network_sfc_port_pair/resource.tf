# A firewall server that receives and sends on one port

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

resource "polystack_network_port" "firewall" {
  name       = "firewall"
  network_id = polystack_network.functions.id
  fixed_ips  = [{ subnet_id = polystack_network_subnet.functions.id }]
  device_id  = var.server_id
}

resource "polystack_network_sfc_port_pair" "firewall" {
  name                        = "firewall"
  ingress                     = polystack_network_port.firewall.id
  egress                      = polystack_network_port.firewall.id
  service_function_parameters = { correlation = "mpls" }
}
