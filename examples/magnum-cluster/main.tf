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

resource "polystack_coe_cluster" "cluster" {
  name                = var.name
  cluster_template_id = polystack_coe_cluster_template.this.id
  keypair             = var.keypair
  node_count          = var.workers
}

resource "polystack_coe_node_group" "batch" {
  cluster_id     = polystack_coe_cluster.cluster.id
  name           = "batch"
  node_count     = 1
  max_node_count = 5

  # An autoscaler may move the count: send it once, and leave it alone afterwards.
  lifecycle {
    ignore_changes = [node_count]
  }
}

output "api_address" {
  value = polystack_coe_cluster.cluster.api_address
}
