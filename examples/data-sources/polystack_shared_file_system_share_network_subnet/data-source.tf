# Read a share network subnet by its id

variable "share_network_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

data "polystack_shared_file_system_share_network_subnet" "zone" {
  share_network_id = var.share_network_id
  id               = var.subnet_id
}

output "created_at" {
  value = data.polystack_shared_file_system_share_network_subnet.zone.created_at
}
