# A certificate with its key

variable "certificate" {
  description = "The certificate, in PEM."
  type        = string
}

variable "private_key" {
  description = "Its private key, in PEM."
  type        = string
  sensitive   = true
}

resource "polystack_key_manager_secret" "certificate" {
  name                 = "www-certificate"
  secret_type          = "certificate"
  payload              = var.certificate
  payload_content_type = "text/plain"
}

resource "polystack_key_manager_secret" "key" {
  name                 = "www-key"
  secret_type          = "private"
  payload              = var.private_key
  payload_content_type = "text/plain"
}

resource "polystack_key_manager_container" "www" {
  name = "www"
  type = "certificate"

  secret_refs = [
    { name = "certificate", secret_ref = polystack_key_manager_secret.certificate.secret_ref },
    { name = "private_key", secret_ref = polystack_key_manager_secret.key.secret_ref },
  ]
}
