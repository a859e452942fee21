# Check that a role assignment exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

variable "user_id" {
  description = "The other user's id."
  type        = string
}

variable "role_id" {
  type = string
}

data "polystack_identity_role_assignment" "member" {
  project_id = var.project_id
  user_id    = var.user_id
  role_id    = var.role_id
}
