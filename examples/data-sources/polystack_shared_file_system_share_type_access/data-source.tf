# Check that a share type access exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "share_type_id" {
  type = string
}

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_shared_file_system_share_type_access" "team" {
  share_type_id = var.share_type_id
  project_id    = var.project_id
}
