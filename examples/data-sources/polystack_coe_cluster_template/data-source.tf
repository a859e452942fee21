data "polystack_coe_cluster_template" "kubernetes" {
  name = "kubernetes"
}

output "kubernetes_version" {
  value = lookup(data.polystack_coe_cluster_template.kubernetes.labels, "kube_tag", "the cloud's default")
}
