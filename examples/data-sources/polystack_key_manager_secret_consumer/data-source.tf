# Check that a secret consumer exists
# The plan fails if it does not.

variable "secret_id" {
  type = string
}

variable "resource_id" {
  type = string
}

data "polystack_key_manager_secret_consumer" "image" {
  secret_id     = var.secret_id
  service       = "image"
  resource_type = "images"
  resource_id   = var.resource_id
}
