# Sign a client certificate for your own key
# For a whole kubeconfig, use `polystack_coe_kubeconfig`.

variable "csr" {
  description = "A certificate signing request, in PEM."
  type        = string
}

data "polystack_coe_cluster" "apps" {
  name = "apps"
}

resource "polystack_coe_cluster_certificate" "operator" {
  cluster_uuid = data.polystack_coe_cluster.apps.id
  csr          = var.csr
}

output "certificate" {
  value = polystack_coe_cluster_certificate.operator.pem
}
