# Store a policy document
# Keystone has deprecated this API, and does not enforce what it stores. This needs an administrator.

resource "polystack_identity_policy" "reports" {
  type = "application/json"
  blob = jsonencode({ "reports:read" = "role:reader" })
}
