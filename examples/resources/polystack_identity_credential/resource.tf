# A seed for one-time passwords

variable "totp_seed" {
  description = "The seed, in base32."
  type        = string
  sensitive   = true
}

data "polystack_auth_scope" "current" {}

resource "polystack_identity_credential" "totp" {
  user_id = data.polystack_auth_scope.current.user_id
  type    = "totp"
  blob    = var.totp_seed
}
