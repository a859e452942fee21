# Check that an endpoint group project exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "endpoint_group_id" {
  type = string
}

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_identity_endpoint_group_project" "tenant" {
  endpoint_group_id = var.endpoint_group_id
  project_id        = var.project_id
}
