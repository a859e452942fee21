# Read the default volume type
# By default, this needs an administrator.

data "polystack_block_storage_default_volume_type" "team" {}

output "volume_type_id" {
  value = data.polystack_block_storage_default_volume_type.team.volume_type_id
}
