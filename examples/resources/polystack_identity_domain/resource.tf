# A domain for a customer
# By default, this needs an administrator.

resource "polystack_identity_domain" "acme" {
  name        = "acme"
  description = "Acme's users and projects"
}
