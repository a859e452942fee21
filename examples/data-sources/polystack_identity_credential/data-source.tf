# Read a credential by its id

variable "credential_id" {
  type = string
}

data "polystack_identity_credential" "totp" {
  id = var.credential_id
}
