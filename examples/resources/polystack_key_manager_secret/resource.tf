# Store a password

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_key_manager_secret" "database" {
  name                 = "database-password"
  secret_type          = "passphrase"
  payload              = var.password
  payload_content_type = "text/plain"
}
