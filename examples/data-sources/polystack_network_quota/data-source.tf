# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_network_quota" "team" {
  project_id = var.project_id
}

output "floating_ips" {
  value = data.polystack_network_quota.team.floating_ips
}
