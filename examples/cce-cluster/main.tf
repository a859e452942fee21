# A CCE cluster on Huawei Cloud with an autoscaled node pool, and the add-on that scales it.
# The cluster and the add-on are generic resources, whose types cce.yaml describes.
#
# Sign in with HW_ACCESS_KEY, HW_SECRET_KEY and HW_REGION_NAME. The cluster and the pool work on
# Open Telekom Cloud too, but there add-ons are served by a host of each cluster's own.

terraform {
  required_providers {
    polystack = {
      source = "polystack/polystack"
    }
  }
}

provider "polystack" {
  catalog_files = ["${path.module}/cce.yaml"]
}

data "polystack_auth_scope" "me" {}

resource "polystack_generic_resource" "cluster" {
  service = "cce"
  type    = "cluster"
  attributes = {
    name                   = var.name
    description            = var.description
    flavor                 = var.cluster_flavor
    vpc_id                 = var.vpc_id
    subnet_id              = var.subnet_id
    container_network_mode = "overlay_l2"
  }
}

resource "polystack_cce_node_pool" "workers" {
  cluster     = polystack_generic_resource.cluster.id
  name_prefix = "workers-"
  flavor      = var.flavor
  os          = var.os
  ssh_key     = var.ssh_key

  # The autoscaler's two replicas each need a node.
  initial_node_count  = var.node_count
  autoscaling_enabled = true
  min_node_count      = 2
  max_node_count      = 5

  lifecycle {
    create_before_destroy = true
  }
}

resource "polystack_generic_resource" "autoscaler" {
  service = "cce"
  type    = "addon"
  attributes = {
    cluster_id = polystack_generic_resource.cluster.id
    template   = "autoscaler"
    version    = var.autoscaler_version
    values = {
      basic = {}
      flavor = {
        name     = "HA"
        replicas = 2
        resources = [{
          name        = "autoscaler"
          requestsCpu = "1000m"
          requestsMem = "1000Mi"
          limitsCpu   = "1000m"
          limitsMem   = "1000Mi"
        }]
      }
      custom = {
        cluster_id       = polystack_generic_resource.cluster.id
        tenant_id        = data.polystack_auth_scope.me.project_id
        scaleDownEnabled = var.scale_down
      }
    }
  }

  # It needs nodes to run on. Quoting an attribute of the pool would reinstall it with each new pool.
  depends_on = [polystack_cce_node_pool.workers]
}
