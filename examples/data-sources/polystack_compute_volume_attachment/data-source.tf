# Read a volume attachment by its id

variable "server_id" {
  description = "The server's id."
  type        = string
}

variable "id" {
  type = string
}

data "polystack_compute_volume_attachment" "files" {
  server_id = var.server_id
  id        = var.id
}

output "device" {
  value = data.polystack_compute_volume_attachment.files.device
}
