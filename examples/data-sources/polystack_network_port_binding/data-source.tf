# Read a port binding by its id
# By default, this needs an administrator.

variable "port_id" {
  description = "The port's id."
  type        = string
}

variable "binding_id" {
  type = string
}

data "polystack_network_port_binding" "target" {
  port_id = var.port_id
  id      = var.binding_id
}

output "status" {
  value = data.polystack_network_port_binding.target.status
}
