# Use an address that you already have

variable "public_address" {
  type = string
}

variable "port_id" {
  type = string
}

resource "polystack_network_floating_ip_association" "web" {
  floating_ip_address = var.public_address
  port_id             = var.port_id
}
