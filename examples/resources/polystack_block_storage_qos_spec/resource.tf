# Limit operations per second
# By default, this needs an administrator.

resource "polystack_block_storage_qos_spec" "silver" {
  name     = "silver"
  consumer = "front-end"
  specs    = { total_iops_sec = "2000" }
}
