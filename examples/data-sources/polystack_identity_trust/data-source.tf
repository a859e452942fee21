# Read a trust by its id

variable "trust_id" {
  type = string
}

data "polystack_identity_trust" "audit" {
  id = var.trust_id
}
