# Find an allocation by its name

data "polystack_baremetal_allocation" "database" {
  name = "database-1"
}

output "node_id" {
  value = data.polystack_baremetal_allocation.database.node_id
}
