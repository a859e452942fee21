# Read a project's quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_load_balancer_quota" "team" {
  project_id = var.project_id
}

output "load_balancers" {
  value = data.polystack_load_balancer_quota.team.load_balancers
}
