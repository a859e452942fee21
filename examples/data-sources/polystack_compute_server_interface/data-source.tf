# Read a server interface by its id

variable "server_id" {
  description = "The server's id."
  type        = string
}

variable "interface_id" {
  type = string
}

data "polystack_compute_server_interface" "metrics" {
  server_id = var.server_id
  id        = var.interface_id
}

output "mac_addr" {
  value = data.polystack_compute_server_interface.metrics.mac_addr
}
