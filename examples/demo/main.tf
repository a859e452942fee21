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

data "polystack_generic_resource" "image" {
  service    = "image"
  type       = "image"
  attributes = { name = var.image }
}

data "polystack_generic_resource" "flavor" {
  service    = "compute"
  type       = "flavor"
  attributes = { name = var.flavor }
}

resource "polystack_generic_resource" "server" {
  service = "compute"
  type    = "server"
  attributes = {
    name      = "${var.prefix}-server"
    image_id  = data.polystack_generic_resource.image.id
    flavor_id = data.polystack_generic_resource.flavor.id
    networks  = [{ uuid = polystack_generic_resource.internal_subnet.resource.network_id }]
  }

  # Otherwise the server could be given the address that the port asks for.
  depends_on = [polystack_generic_resource.internal_port]
}

resource "polystack_coe_cluster_template" "kubernetes" {
  name                = "${var.prefix}-kubernetes"
  coe                 = "kubernetes"
  image_id            = var.image
  flavor_id           = var.flavor
  master_flavor_id    = var.flavor
  external_network_id = polystack_generic_resource.external.id
  labels              = { kube_tag = "v1.33.1" }
}

output "server_status" {
  value = polystack_generic_resource.server.resource.status
}

output "floating_address" {
  value = polystack_generic_resource.address.resource.floating_ip_address
}
