# Let a group read every project of a domain
# By default, this needs an administrator.

resource "polystack_identity_domain" "customers" {
  name = "customers"
}

resource "polystack_identity_group" "support" {
  name      = "support"
  domain_id = polystack_identity_domain.customers.id
}

resource "polystack_identity_role_assignment" "support" {
  domain_id = polystack_identity_domain.customers.id
  group_id  = polystack_identity_group.support.id
  role_name = "reader"
  inherited = true
}
