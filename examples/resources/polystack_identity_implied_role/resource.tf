# Let a role include another
# By default, this needs an administrator.

data "polystack_identity_role" "reader" {
  name = "reader"
}

resource "polystack_identity_role" "billing" {
  name = "billing"
}

resource "polystack_identity_implied_role" "billing_reads" {
  prior_role_id   = polystack_identity_role.billing.id
  implied_role_id = data.polystack_identity_role.reader.id
}
