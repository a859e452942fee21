# Find an SFC service graph by its name

data "polystack_network_sfc_service_graph" "security" {
  name = "security"
}

output "graph_id" {
  value = data.polystack_network_sfc_service_graph.security.id
}
