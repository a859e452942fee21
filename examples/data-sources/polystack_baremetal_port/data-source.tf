# Read a port by its id
# By default, this needs a system administrator.

variable "port_id" {
  description = "The port's id."
  type        = string
}

data "polystack_baremetal_port" "boot" {
  id = var.port_id
}

output "description" {
  value = data.polystack_baremetal_port.boot.description
}
