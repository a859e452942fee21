# Let a project use a private volume type
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_block_storage_volume_type" "reserved" {
  name      = "reserved"
  is_public = false
}

resource "polystack_block_storage_volume_type_access" "team" {
  volume_type_id = polystack_block_storage_volume_type.reserved.id
  project_id     = var.project_id
}
