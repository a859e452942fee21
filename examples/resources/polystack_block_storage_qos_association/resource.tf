# Apply limits to a volume type
# By default, this needs an administrator.

resource "polystack_block_storage_qos_spec" "bronze" {
  name     = "bronze"
  consumer = "front-end"
  specs    = { total_iops_sec = "500" }
}

resource "polystack_block_storage_volume_type" "bronze" {
  name = "bronze"
}

resource "polystack_block_storage_qos_association" "bronze" {
  qos_spec_id    = polystack_block_storage_qos_spec.bronze.id
  volume_type_id = polystack_block_storage_volume_type.bronze.id
}
