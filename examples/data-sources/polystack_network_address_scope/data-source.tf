# Find an address scope by its name

data "polystack_network_address_scope" "company" {
  name = "company"
}

output "scope_id" {
  value = data.polystack_network_address_scope.company.id
}
