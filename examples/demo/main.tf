terraform {
  required_providers {
    polystack = {
      source = "polystack/polystack"
    }
  }
}

# Signs in to the clouds.yaml entry that OS_CLOUD names. An external network needs an administrator.
provider "polystack" {}

variable "prefix" {
  description = "Starts the name of every object."
  type        = string
  default     = "demo"
}

variable "image" {
  description = "An image with an os_distro property."
  type        = string
  default     = "lab-ubuntu"
}

variable "flavor" {
  type    = string
  default = "m1.tiny"
}

resource "polystack_compute_server" "server" {
  name        = "${var.prefix}-server"
  image_name  = var.image
  flavor_name = var.flavor
  networks    = [{ network_id = polystack_network_subnet.internal_subnet.network_id }]

  # Otherwise the server could be given the address that the port asks for.
  depends_on = [polystack_network_port.internal_port]
}

resource "polystack_coe_cluster_template" "kubernetes" {
  name                = "${var.prefix}-kubernetes"
  coe                 = "kubernetes"
  image_id            = var.image
  flavor_id           = var.flavor
  master_flavor_id    = var.flavor
  external_network_id = polystack_network.external.id
  labels              = { kube_tag = "v1.33.1" }
}

output "server_status" {
  value = polystack_compute_server.server.status
}

output "floating_address" {
  value = polystack_network_floating_ip.address.floating_ip_address
}
