# Find a user by its name
# By default, this needs an administrator.

data "polystack_identity_user" "ci" {
  name = "ci"
}

output "user_id" {
  value = data.polystack_identity_user.ci.id
}
