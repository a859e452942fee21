ephemeral "polystack_cce_kubeconfig" "prod" {
  cluster = "prod"
}

resource "terraform_data" "namespace" {
  provisioner "local-exec" {
    interpreter = ["bash", "-c"]
    command     = "kubectl --kubeconfig <(printenv CONFIG) create namespace web"
    environment = { CONFIG = ephemeral.polystack_cce_kubeconfig.prod.raw }
  }
}
