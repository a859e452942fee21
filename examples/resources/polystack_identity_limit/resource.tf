# Raise a limit for one project
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_identity_service" "renders" {
  name = "renders"
  type = "renders"
}

resource "polystack_identity_registered_limit" "jobs" {
  service_id    = polystack_identity_service.renders.id
  resource_name = "jobs"
  default_limit = 10
}

resource "polystack_identity_limit" "jobs" {
  project_id     = var.project_id
  service_id     = polystack_identity_service.renders.id
  resource_name  = polystack_identity_registered_limit.jobs.resource_name
  resource_limit = 50
}
