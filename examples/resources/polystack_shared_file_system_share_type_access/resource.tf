# Let a project use a private share type
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_shared_file_system_share_type" "premium" {
  name        = "premium"
  is_public   = false
  extra_specs = { driver_handles_share_servers = "False" }
}

resource "polystack_shared_file_system_share_type_access" "team" {
  share_type_id = polystack_shared_file_system_share_type.premium.id
  project_id    = var.project_id
}
