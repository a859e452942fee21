# A group that the autoscaler sizes

resource "polystack_coe_cluster_template" "builds" {
  name                = "builds"
  coe                 = "kubernetes"
  image_id            = "ubuntu-24.04"
  flavor_id           = "m1.medium"
  master_flavor_id    = "m1.medium"
  external_network_id = "public"
  master_lb_enabled   = true
}

resource "polystack_coe_cluster" "builds" {
  name                = "builds"
  cluster_template_id = polystack_coe_cluster_template.builds.id
  node_count          = 2
}

resource "polystack_coe_node_group" "runners" {
  cluster_id     = polystack_coe_cluster.builds.id
  name           = "runners"
  node_count     = 1
  min_node_count = 1
  max_node_count = 8

  lifecycle {
    ignore_changes = [node_count]
  }
}
