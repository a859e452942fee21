# Set a project's network quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_network_quota" "team" {
  project_id           = var.project_id
  networks             = 10
  ports                = 500
  floating_ips         = 5
  security_group_rules = 500
}
