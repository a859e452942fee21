# Register a service of your own
# By default, this needs an administrator.

resource "polystack_identity_service" "invoices" {
  name = "invoices"
  type = "invoices"
}
