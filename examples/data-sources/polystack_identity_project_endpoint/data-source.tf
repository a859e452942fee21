# Check that a project endpoint exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

variable "endpoint_id" {
  type = string
}

data "polystack_identity_project_endpoint" "kiosk" {
  project_id  = var.project_id
  endpoint_id = var.endpoint_id
}
