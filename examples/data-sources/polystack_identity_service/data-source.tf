# Find a service by its name
# By default, this needs an administrator.

data "polystack_identity_service" "invoices" {
  name = "invoices"
}

output "service_id" {
  value = data.polystack_identity_service.invoices.id
}
