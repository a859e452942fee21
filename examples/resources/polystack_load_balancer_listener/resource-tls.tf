# Terminate TLS

variable "pkcs12_base64" {
  description = "The certificate and its key as a PKCS #12 file without a passphrase, in base64."
  type        = string
  sensitive   = true
}

data "polystack_network_subnet" "private" {
  name = "private-subnet"
}

resource "polystack_load_balancer" "secure" {
  name          = "secure"
  vip_subnet_id = data.polystack_network_subnet.private.id
}

resource "polystack_key_manager_secret" "tls" {
  name                     = "www-tls"
  payload                  = var.pkcs12_base64
  payload_content_type     = "application/octet-stream"
  payload_content_encoding = "base64"

  # The listener moves to a renewed certificate before the old one is deleted.
  lifecycle {
    create_before_destroy = true
  }
}

resource "polystack_load_balancer_listener" "https" {
  load_balancer_id          = polystack_load_balancer.secure.id
  protocol                  = "TERMINATED_HTTPS"
  protocol_port             = 443
  default_tls_container_ref = polystack_key_manager_secret.tls.secret_ref
  insert_headers            = { X-Forwarded-For = "true", X-Forwarded-Proto = "true" }
}
