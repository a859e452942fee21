# Read a floating IP association

variable "floatingip_id" {
  type = string
}

data "polystack_network_floating_ip_association" "service" {
  floatingip_id = var.floatingip_id
}

output "port_id" {
  value = data.polystack_network_floating_ip_association.service.port_id
}
