# Find a node group by its name

variable "cluster_id" {
  type = string
}

data "polystack_coe_node_group" "batch" {
  cluster_id = var.cluster_id
  name       = "batch"
}

output "node_addresses" {
  value = data.polystack_coe_node_group.batch.node_addresses
}
