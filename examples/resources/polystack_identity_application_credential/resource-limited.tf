# Allow only some requests, and rotate it
# Raise `generation` to get a new secret before the old one is deleted.

variable "generation" {
  type    = number
  default = 1
}

resource "polystack_identity_application_credential" "inventory" {
  name         = "inventory-${var.generation}"
  access_rules = [{ service = "compute", method = "GET", path = "/v2.1/servers/**" }]

  lifecycle {
    create_before_destroy = true
  }
}
