# Boot from an image

variable "public_key" {
  description = "An SSH public key, such as the content of ~/.ssh/id_ed25519.pub."
  type        = string
}

resource "polystack_compute_keypair" "admin" {
  name       = "web-admin"
  public_key = var.public_key
}

resource "polystack_compute_server" "web" {
  name        = "web-1"
  image_name  = "ubuntu-24.04"
  flavor_name = "m1.small"
  key_name    = polystack_compute_keypair.admin.name
  networks    = [{ network_name = "private" }]
}

output "address" {
  value = polystack_compute_server.web.primary_ipv4
}
