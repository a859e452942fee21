# A role for your own policies
# It grants nothing until a service's policy names it. This needs an administrator.

resource "polystack_identity_role" "auditor" {
  name = "auditor"
}
