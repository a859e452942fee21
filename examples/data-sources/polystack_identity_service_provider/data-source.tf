# Find a service provider by its id
# By default, this needs an administrator.

data "polystack_identity_service_provider" "partner" {
  id = "partner"
}

output "description" {
  value = data.polystack_identity_service_provider.partner.description
}
