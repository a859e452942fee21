# Reserve tunnel ids for one project
# By default, this needs an administrator.

variable "project_id" {
  description = "The project's id."
  type        = string
}

resource "polystack_network_segment_range" "team" {
  name         = "team"
  network_type = "vxlan"
  minimum      = 70000
  maximum      = 70099
  shared       = false
  project_id   = var.project_id
}
