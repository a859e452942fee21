# Read a project's default volume type
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_block_storage_default_volume_type" "team" {
  project_id = var.project_id
}

output "volume_type_id" {
  value = data.polystack_block_storage_default_volume_type.team.volume_type_id
}
