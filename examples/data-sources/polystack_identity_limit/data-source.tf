# Read a limit by its id
# By default, this needs an administrator.

variable "limit_id" {
  type = string
}

data "polystack_identity_limit" "jobs" {
  id = var.limit_id
}

output "description" {
  value = data.polystack_identity_limit.jobs.description
}
