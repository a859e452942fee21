# Let a user of another project read a container
# Each secret in it needs an ACL of its own too.

variable "password" {
  type      = string
  sensitive = true
}

variable "user_id" {
  description = "The other user's id."
  type        = string
}

resource "polystack_key_manager_secret" "registry" {
  name                 = "registry"
  payload              = var.password
  payload_content_type = "text/plain"
}

resource "polystack_key_manager_container" "registry" {
  name        = "registry"
  type        = "generic"
  secret_refs = [{ name = "password", secret_ref = polystack_key_manager_secret.registry.secret_ref }]
}

resource "polystack_key_manager_container_acl" "registry" {
  container_id = polystack_key_manager_container.registry.id
  read         = { users = [var.user_id], project_access = true }
}
