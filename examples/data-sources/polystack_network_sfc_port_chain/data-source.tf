# Find an SFC port chain by its name

data "polystack_network_sfc_port_chain" "web" {
  name = "web"
}

output "chain_id" {
  value = data.polystack_network_sfc_port_chain.web.id
}
