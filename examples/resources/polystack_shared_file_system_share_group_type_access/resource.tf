# Let a project use a private group type
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

data "polystack_shared_file_system_share_type" "default" {
  name = "default"
}

resource "polystack_shared_file_system_share_group_type" "reserved" {
  name        = "reserved"
  is_public   = false
  share_types = [data.polystack_shared_file_system_share_type.default.id]
}

resource "polystack_shared_file_system_share_group_type_access" "team" {
  share_group_type_id = polystack_shared_file_system_share_group_type.reserved.id
  project_id          = var.project_id
}
