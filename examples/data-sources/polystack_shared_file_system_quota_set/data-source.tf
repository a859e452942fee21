# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_shared_file_system_quota_set" "team" {
  project_id = var.project_id
}

output "gigabytes" {
  value = data.polystack_shared_file_system_quota_set.team.gigabytes
}
