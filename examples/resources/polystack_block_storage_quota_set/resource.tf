# Set a project's storage quotas
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_block_storage_quota_set" "team" {
  project_id = var.project_id
  volumes    = 50
  snapshots  = 100
  gigabytes  = 2000
}
