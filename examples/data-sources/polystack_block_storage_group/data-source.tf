# Find a group by its name

data "polystack_block_storage_group" "orders" {
  name = "orders"
}

output "group_id" {
  value = data.polystack_block_storage_group.orders.id
}
