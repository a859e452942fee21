# Have Barbican generate an AES key

resource "polystack_key_manager_order" "backups" {
  type = "key"
  meta = { name = "backup-key", algorithm = "aes", bit_length = 256, mode = "cbc" }
}

output "secret_ref" {
  value = polystack_key_manager_order.backups.secret_ref
}
