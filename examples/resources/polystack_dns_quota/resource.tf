# Set a project's DNS quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_dns_quota" "team" {
  project_id      = var.project_id
  zones           = 20
  zone_recordsets = 2000
}
