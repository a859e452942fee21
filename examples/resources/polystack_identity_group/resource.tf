# A group of operators
# By default, this needs an administrator.

resource "polystack_identity_group" "operators" {
  name        = "operators"
  description = "On call for production"
}
