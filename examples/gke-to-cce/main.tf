# Reads a GKE node pool and makes its twin in a CCE cluster: the same name, size,
# autoscaling, labels and taints. A later apply carries changes over.

terraform {
  required_providers {
    polystack = {
      source = "polystack/polystack"
    }
  }
}

data "polystack_gcp_node_pool" "source" {
  cluster = var.gke_cluster
  name    = var.pool
}

locals {
  pool   = data.polystack_gcp_node_pool.source
  limits = local.pool.autoscaling

  # GKE counts nodes in each zone, unless totals are set. CCE counts the whole pool.
  zones     = max(length(local.pool.locations), 1)
  min_nodes = max(local.limits.total_min_node_count, local.limits.min_node_count * local.zones)
  max_nodes = max(local.limits.total_max_node_count, local.limits.max_node_count * local.zones)
  nodes     = local.pool.initial_node_count * local.zones
}

resource "polystack_cce_node_pool" "twin" {
  cluster = var.cce_cluster
  name    = local.pool.name
  flavor  = var.flavor
  os      = var.os
  ssh_key = var.ssh_key

  # GKE's starting size may lie outside the limits that the pool has today.
  initial_node_count  = local.limits.enabled ? min(max(local.nodes, local.min_nodes), local.max_nodes) : local.nodes
  autoscaling_enabled = local.limits.enabled
  min_node_count      = local.min_nodes
  max_node_count      = local.max_nodes

  k8s_tags = local.pool.config.labels
  taints   = provider::polystack::kubernetes_taints(local.pool.config.taints)
}

output "twin_id" {
  value = polystack_cce_node_pool.twin.id
}
