# Put a user in a group
# By default, this needs an administrator.

resource "polystack_identity_group" "developers" {
  name = "developers"
}

resource "polystack_identity_user" "ada" {
  name  = "ada"
  email = "ada@example.com"
}

resource "polystack_identity_group_member" "ada" {
  group_id = polystack_identity_group.developers.id
  user_id  = polystack_identity_user.ada.id
}
