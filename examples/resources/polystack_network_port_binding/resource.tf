# Prepare a server's port on a second host
# Nova does this by itself in a live migration. It needs an administrator with the role `service`.

variable "port_id" {
  description = "The port's id."
  type        = string
}

variable "host" {
  description = "The host's name, as Nova has it."
  type        = string
}

resource "polystack_network_port_binding" "target" {
  port_id = var.port_id
  host    = var.host
}
