data "polystack_generic_resources" "external" {
  service    = "network"
  type       = "network"
  attributes = { is_router_external = true }
}

output "external_networks" {
  value = data.polystack_generic_resources.external.resources[*].name
}
