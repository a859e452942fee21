# Find a QoS spec by its name
# By default, this needs an administrator.

data "polystack_block_storage_qos_spec" "silver" {
  name = "silver"
}

output "spec_id" {
  value = data.polystack_block_storage_qos_spec.silver.id
}
