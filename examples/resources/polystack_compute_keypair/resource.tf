# Upload your public key

variable "public_key" {
  description = "An SSH public key, such as the content of ~/.ssh/id_ed25519.pub."
  type        = string
}

resource "polystack_compute_keypair" "deploy" {
  name       = "deploy"
  public_key = var.public_key
}
