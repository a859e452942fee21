data "polystack_cce_node_pool" "batch" {
  cluster = "production"
  name    = "batch"
}

output "batch_nodes" {
  value = data.polystack_cce_node_pool.batch.current_node_count
}
