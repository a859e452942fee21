# Read a volume type encryption
# By default, this needs an administrator.

variable "volume_type_id" {
  type = string
}

data "polystack_block_storage_volume_type_encryption" "luks" {
  volume_type_id = var.volume_type_id
}

output "cipher" {
  value = data.polystack_block_storage_volume_type_encryption.luks.cipher
}
