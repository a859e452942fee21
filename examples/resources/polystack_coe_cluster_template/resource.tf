resource "polystack_coe_cluster_template" "kubernetes" {
  name                = "kubernetes"
  coe                 = "kubernetes"
  image_id            = "ubuntu-24.04"
  flavor_id           = "m1.medium"
  master_flavor_id    = "m1.small"
  external_network_id = "public"
  network_driver      = "calico"
  master_lb_enabled   = true
  floating_ip_enabled = false
  tags                = ["production"]

  labels = {
    kube_tag             = "v1.32.4"
    auto_scaling_enabled = "true"
  }
}
