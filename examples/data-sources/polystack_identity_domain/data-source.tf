# Find a domain by its name
# By default, this needs an administrator.

data "polystack_identity_domain" "acme" {
  name = "acme"
}

output "domain_id" {
  value = data.polystack_identity_domain.acme.id
}
