# Sign a zone's transfers
# By default, this needs an administrator.

variable "tsig_secret" {
  description = "The key, in base64."
  type        = string
  sensitive   = true
}

resource "polystack_dns_zone" "signed" {
  name  = "signed.example."
  email = "hostmaster@signed.example"
}

resource "polystack_dns_tsigkey" "transfers" {
  name        = "signed-transfers"
  scope       = "ZONE"
  resource_id = polystack_dns_zone.signed.id
  algorithm   = "hmac-sha256"
  secret      = var.tsig_secret
}
