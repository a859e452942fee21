# Follow the cluster's upgrades, and choose which nodes go
# A new template upgrades the cluster and then the group. `nodes_to_remove` is sent only when `node_count` is lowered.

variable "template" {
  description = "The name of one of the cloud's cluster templates."
  type        = string
}

variable "broken_server_ids" {
  type    = set(string)
  default = []
}

resource "polystack_coe_cluster" "prod" {
  name                  = "prod"
  cluster_template_name = var.template
}

resource "polystack_coe_node_group" "workers" {
  cluster_id          = polystack_coe_cluster.prod.id
  cluster_template_id = polystack_coe_cluster.prod.cluster_template_id
  name                = "workers"
  node_count          = 2
  nodes_to_remove     = var.broken_server_ids
}
