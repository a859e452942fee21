# Group a database's volumes
# Making the two types needs an administrator.

resource "polystack_block_storage_volume_type" "orders" {
  name = "orders"
}

resource "polystack_block_storage_group_type" "orders" {
  name = "orders"
}

resource "polystack_block_storage_volume" "orders" {
  for_each = toset(["data", "log"])

  name        = "orders-${each.key}"
  size        = 10
  volume_type = polystack_block_storage_volume_type.orders.name
}

resource "polystack_block_storage_group" "orders" {
  name         = "orders"
  group_type   = polystack_block_storage_group_type.orders.id
  volume_types = [polystack_block_storage_volume_type.orders.id]
  volumes      = [for volume in polystack_block_storage_volume.orders : volume.id]
}
