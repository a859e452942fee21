# Make a user a member of a project
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

variable "user_id" {
  description = "The other user's id."
  type        = string
}

resource "polystack_identity_role_assignment" "member" {
  project_id = var.project_id
  user_id    = var.user_id
  role_name  = "member"
}
