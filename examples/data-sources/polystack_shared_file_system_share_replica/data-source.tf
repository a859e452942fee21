# Read a share replica by its id

variable "replica_id" {
  type = string
}

data "polystack_shared_file_system_share_replica" "assets" {
  id = var.replica_id
}

output "status" {
  value = data.polystack_shared_file_system_share_replica.assets.status
}
