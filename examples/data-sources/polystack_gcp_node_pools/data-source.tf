data "polystack_gcp_node_pools" "main" {
  cluster = "projects/shop/locations/europe-west3/clusters/main"
}

output "autoscaled_pools" {
  value = [for pool in data.polystack_gcp_node_pools.main.node_pools : pool.name if pool.autoscaling.enabled]
}
