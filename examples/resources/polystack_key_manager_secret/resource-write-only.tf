# Keep the secret out of the state
# Raise the version to store a new value. This needs Terraform or OpenTofu 1.11.

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_key_manager_secret" "api" {
  name                 = "api-token"
  payload_wo           = var.password
  payload_wo_version   = 1
  payload_content_type = "text/plain"
}
