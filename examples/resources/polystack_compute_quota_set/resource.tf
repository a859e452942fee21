# Set a project's compute quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_compute_quota_set" "team" {
  project_id = var.project_id
  instances  = 20
  cores      = 80
  ram        = 160 * 1024
}
