# Record that an image uses a secret

variable "password" {
  type      = string
  sensitive = true
}

data "polystack_image" "ubuntu" {
  name = "ubuntu-24.04"
}

resource "polystack_key_manager_secret" "signing" {
  name                 = "signing"
  payload              = var.password
  payload_content_type = "text/plain"
}

resource "polystack_key_manager_secret_consumer" "image" {
  secret_id     = polystack_key_manager_secret.signing.id
  service       = "image"
  resource_type = "images"
  resource_id   = data.polystack_image.ubuntu.id
}
