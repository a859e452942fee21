# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_compute_quota_set" "team" {
  project_id = var.project_id
}

output "cores" {
  value = data.polystack_compute_quota_set.team.cores
}
