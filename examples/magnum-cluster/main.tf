# A Kubernetes cluster from a template, with a second group of nodes.

resource "polystack_coe_cluster_template" "this" {
  name                = var.name
  coe                 = "kubernetes"
  image_id            = var.image
  flavor_id           = var.flavor
  master_flavor_id    = var.flavor
  external_network_id = var.external_network
  master_lb_enabled   = true
}

resource "polystack_generic_resource" "cluster" {
  service = "container_infrastructure_management"
  type    = "cluster"
  attributes = {
    name                = var.name
    cluster_template_id = polystack_coe_cluster_template.this.id
    keypair             = var.keypair
    node_count          = var.workers
  }
}

resource "polystack_generic_resource" "batch" {
  service = "container_infrastructure_management"
  type    = "node_group"
  attributes = {
    cluster_id     = polystack_generic_resource.cluster.id
    name           = "batch"
    node_count     = 1
    max_node_count = 5
  }

  # An autoscaler may move the count: send it once, and leave it alone afterwards.
  non_updateable_attributes = ["node_count"]
}

output "api_address" {
  value = polystack_generic_resource.cluster.resource.api_address
}
