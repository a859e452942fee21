# Find a role by its name
# By default, this needs an administrator.

data "polystack_identity_role" "member" {
  name = "member"
}

output "role_id" {
  value = data.polystack_identity_role.member.id
}
