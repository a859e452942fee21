# Take a domain's users from LDAP
# By default, this needs an administrator.

variable "password" {
  type      = string
  sensitive = true
}

resource "polystack_identity_domain" "staff" {
  name = "staff"
}

resource "polystack_identity_domain_config" "staff" {
  domain_id = polystack_identity_domain.staff.id
  identity  = { driver = "ldap" }

  ldap = {
    url          = "ldaps://ldap.example.com"
    user         = "cn=keystone,dc=example,dc=com"
    user_tree_dn = "ou=people,dc=example,dc=com"
  }
  sensitive_ldap = { password = var.password }
}
