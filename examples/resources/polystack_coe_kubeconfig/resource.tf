resource "polystack_coe_kubeconfig" "prod" {
  cluster = "prod"
}

# Save it with: tofu output -raw kubeconfig > prod.kubeconfig
output "kubeconfig" {
  value     = polystack_coe_kubeconfig.prod.raw
  sensitive = true
}
