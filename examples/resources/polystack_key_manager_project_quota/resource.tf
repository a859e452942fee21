# Limit a project's secrets
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_key_manager_project_quota" "team" {
  project_id = var.project_id
  secrets    = 200
  containers = 50
}
