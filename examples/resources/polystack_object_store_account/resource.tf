# Set the key that signs temporary URLs

variable "signing_key" {
  type      = string
  sensitive = true
}

resource "polystack_object_store_account" "this" {
  meta_temp_url_key = var.signing_key
}
