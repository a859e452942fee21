# Claim any free node of a class

resource "polystack_baremetal_allocation" "database" {
  name           = "database-1"
  resource_class = "baremetal-large"
}

output "node_id" {
  value = polystack_baremetal_allocation.database.node_id
}
