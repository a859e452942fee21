# A cluster and its kubeconfig
# Raising or lowering `node_count` resizes the cluster. The image must be one that your cloud's Magnum driver supports.

resource "polystack_coe_cluster_template" "apps" {
  name                = "apps"
  coe                 = "kubernetes"
  image_id            = "ubuntu-24.04"
  flavor_id           = "m1.medium"
  master_flavor_id    = "m1.medium"
  external_network_id = "public"
  master_lb_enabled   = true
}

resource "polystack_coe_cluster" "apps" {
  name                = "apps"
  cluster_template_id = polystack_coe_cluster_template.apps.id
  node_count          = 2
}

resource "polystack_coe_kubeconfig" "apps" {
  cluster = polystack_coe_cluster.apps.id
}

output "kubeconfig" {
  value     = polystack_coe_kubeconfig.apps.raw
  sensitive = true
}
