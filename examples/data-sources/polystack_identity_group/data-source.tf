# Find a group by its name
# By default, this needs an administrator.

data "polystack_identity_group" "operators" {
  name = "operators"
}

output "group_id" {
  value = data.polystack_identity_group.operators.id
}
