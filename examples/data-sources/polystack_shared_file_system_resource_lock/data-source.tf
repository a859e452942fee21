# Read a resource lock by its id

variable "lock_id" {
  type = string
}

data "polystack_shared_file_system_resource_lock" "records" {
  id = var.lock_id
}

output "created_at" {
  value = data.polystack_shared_file_system_resource_lock.records.created_at
}
