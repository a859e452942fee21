# Check that a flavor access exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "flavor_id" {
  type = string
}

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_compute_flavor_access" "analytics" {
  flavor_id  = var.flavor_id
  project_id = var.project_id
}
