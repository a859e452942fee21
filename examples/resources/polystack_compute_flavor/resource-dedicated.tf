# A private flavor with dedicated CPUs
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_compute_flavor" "realtime" {
  name      = "rt8.large"
  vcpus     = 8
  ram       = 16384
  disk      = 40
  is_public = false

  extra_specs = {
    "hw:cpu_policy"    = "dedicated"
    "hw:mem_page_size" = "large"
  }
}

resource "polystack_compute_flavor_access" "realtime" {
  flavor_id  = polystack_compute_flavor.realtime.id
  project_id = var.project_id
}
