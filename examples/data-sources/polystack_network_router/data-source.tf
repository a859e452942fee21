# Find a router by its name

data "polystack_network_router" "main" {
  name = "main"
}

output "external_gateway_info" {
  value = data.polystack_network_router.main.external_gateway_info
}
