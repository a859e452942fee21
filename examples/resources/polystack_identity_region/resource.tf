# A second region
# By default, this needs an administrator.

resource "polystack_identity_region" "north" {
  id          = "north"
  description = "The northern data centre"
}
