# Read a port forwarding by its id

variable "floatingip_id" {
  type = string
}

variable "forwarding_id" {
  type = string
}

data "polystack_network_port_forwarding" "git" {
  floatingip_id = var.floatingip_id
  id            = var.forwarding_id
}

output "description" {
  value = data.polystack_network_port_forwarding.git.description
}
