# Let only one other user read a secret

variable "password" {
  type      = string
  sensitive = true
}

variable "user_id" {
  description = "The other user's id."
  type        = string
}

resource "polystack_key_manager_secret" "payroll" {
  name                 = "payroll"
  payload              = var.password
  payload_content_type = "text/plain"
}

resource "polystack_key_manager_secret_acl" "payroll" {
  secret_id = polystack_key_manager_secret.payroll.id
  read      = { users = [var.user_id], project_access = false }
}
