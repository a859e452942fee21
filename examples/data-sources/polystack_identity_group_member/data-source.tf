# Check that a group member exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "group_id" {
  type = string
}

variable "user_id" {
  description = "The other user's id."
  type        = string
}

data "polystack_identity_group_member" "ada" {
  group_id = var.group_id
  user_id  = var.user_id
}
