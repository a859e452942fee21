# Set a project's load balancer quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_load_balancer_quota" "team" {
  project_id     = var.project_id
  load_balancers = 5
  members        = 200
}
