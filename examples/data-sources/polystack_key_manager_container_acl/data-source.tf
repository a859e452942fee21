# Read a container ACL

variable "container_id" {
  type = string
}

data "polystack_key_manager_container_acl" "registry" {
  container_id = var.container_id
}

output "read" {
  value = data.polystack_key_manager_container_acl.registry.read
}
