# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_dns_quota" "team" {
  project_id = var.project_id
}

output "zones" {
  value = data.polystack_dns_quota.team.zones
}
