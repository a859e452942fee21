# Encrypt a type's volumes with LUKS
# By default, this needs an administrator.

resource "polystack_block_storage_volume_type" "encrypted" {
  name = "encrypted"
}

resource "polystack_block_storage_volume_type_encryption" "luks" {
  volume_type_id      = polystack_block_storage_volume_type.encrypted.id
  encryption_provider = "luks"
  cipher              = "aes-xts-plain64"
  key_size            = 256
  control_location    = "front-end"
}
