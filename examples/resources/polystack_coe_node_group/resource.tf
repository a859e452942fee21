# Add larger nodes for batch jobs

resource "polystack_coe_cluster_template" "analytics" {
  name                = "analytics"
  coe                 = "kubernetes"
  image_id            = "ubuntu-24.04"
  flavor_id           = "m1.medium"
  master_flavor_id    = "m1.medium"
  external_network_id = "public"
  master_lb_enabled   = true
}

resource "polystack_coe_cluster" "analytics" {
  name                = "analytics"
  cluster_template_id = polystack_coe_cluster_template.analytics.id
  node_count          = 2
}

resource "polystack_coe_node_group" "batch" {
  cluster_id  = polystack_coe_cluster.analytics.id
  name        = "batch"
  flavor_name = "m1.medium"
  node_count  = 2

  node_labels = { workload = "batch" }
  node_taints = [{ key = "workload", value = "batch", effect = "NoSchedule" }]
}
