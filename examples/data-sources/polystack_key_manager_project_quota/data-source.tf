# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_key_manager_project_quota" "team" {
  project_id = var.project_id
}

output "secrets" {
  value = data.polystack_key_manager_project_quota.team.secrets
}
