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

resource "polystack_generic_resource" "cluster" {
  service = "cce"
  type    = "cluster"
  attributes = {
    name                   = var.name
    description            = var.description
    flavor                 = "cce.s1.small"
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
  initial_node_count  = 2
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
    cluster_id = polystack_cce_node_pool.workers.cluster_id
    template   = "autoscaler"
    version    = var.autoscaler_version
    values = {
      basic = {}
      custom = {
        cluster_id       = polystack_cce_node_pool.workers.cluster_id
        tenant_id        = polystack_cce_node_pool.workers.project_id
        scaleDownEnabled = var.scale_down
      }
    }
  }
}
