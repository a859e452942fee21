# Let the autoscaler choose the size
# `merge_labels` adds these labels to the template's. Without it they would take their place.

resource "polystack_coe_cluster_template" "elastic" {
  name                = "elastic"
  coe                 = "kubernetes"
  image_id            = "ubuntu-24.04"
  flavor_id           = "m1.medium"
  master_flavor_id    = "m1.medium"
  external_network_id = "public"
  master_lb_enabled   = true
}

resource "polystack_coe_cluster" "elastic" {
  name                = "elastic"
  cluster_template_id = polystack_coe_cluster_template.elastic.id
  node_count          = 2

  merge_labels = true
  labels = {
    auto_scaling_enabled = "true"
    min_node_count       = "2"
    max_node_count       = "10"
  }

  lifecycle {
    ignore_changes = [node_count]
  }
}
