# Check that a volume type access exists
# The plan fails if it does not.
# By default, this needs an administrator.

variable "volume_type_id" {
  type = string
}

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_block_storage_volume_type_access" "team" {
  volume_type_id = var.volume_type_id
  project_id     = var.project_id
}
