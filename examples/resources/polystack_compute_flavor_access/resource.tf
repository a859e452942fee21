# Let a project use a private flavor
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_compute_flavor" "memory" {
  name      = "r8.large"
  vcpus     = 8
  ram       = 65536
  disk      = 40
  is_public = false
}

resource "polystack_compute_flavor_access" "analytics" {
  flavor_id  = polystack_compute_flavor.memory.id
  project_id = var.project_id
}
