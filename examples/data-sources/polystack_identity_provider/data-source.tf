# Find an identity provider by its id
# By default, this needs an administrator.

data "polystack_identity_provider" "company" {
  id = "company"
}

output "description" {
  value = data.polystack_identity_provider.company.description
}
