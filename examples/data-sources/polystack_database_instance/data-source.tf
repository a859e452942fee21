# Find an instance by its name

data "polystack_database_instance" "orders" {
  name = "orders"
}

output "addresses" {
  value = data.polystack_database_instance.orders.addresses
}
