# Set a project's share quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_shared_file_system_quota_set" "team" {
  project_id = var.project_id
  shares     = 20
  gigabytes  = 5000
}
