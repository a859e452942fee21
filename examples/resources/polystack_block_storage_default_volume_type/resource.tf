# Choose a project's default volume type
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_block_storage_volume_type" "standard" {
  name = "standard"
}

resource "polystack_block_storage_default_volume_type" "team" {
  project_id     = var.project_id
  volume_type_id = polystack_block_storage_volume_type.standard.id
}
