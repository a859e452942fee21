# Find a mapping by its id
# By default, this needs an administrator.

data "polystack_identity_mapping" "by_username" {
  id = "by_username"
}
