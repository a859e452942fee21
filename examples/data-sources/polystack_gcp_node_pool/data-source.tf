data "polystack_gcp_node_pool" "workers" {
  project  = "shop"
  location = "europe-west3"
  cluster  = "main"
  name     = "workers"
}

output "machine_type" {
  value = data.polystack_gcp_node_pool.workers.config.machine_type
}

output "load_balancer_backends" {
  value = data.polystack_gcp_node_pool.workers.instance_group_self_links
}
