# An account for a pipeline
# `password_wo` keeps the password out of the state. Raise the version to send a new one. This needs an administrator.

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_identity_user" "ci" {
  name                = "ci"
  password_wo         = var.password
  password_wo_version = 1

  options = { ignore_password_expiry = true }
}
