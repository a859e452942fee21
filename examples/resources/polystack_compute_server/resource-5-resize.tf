# Resize it, or switch it off at night
# Another flavor resizes the server in place, with a restart. The provider confirms the resize.

variable "flavor" {
  type    = string
  default = "m1.small"
}

variable "office_hours" {
  type    = bool
  default = true
}

resource "polystack_compute_server" "build" {
  name           = "build-1"
  image_name     = "ubuntu-24.04"
  flavor_name    = var.flavor
  networks       = [{ network_name = "private" }]
  desired_status = var.office_hours ? "ACTIVE" : "SHUTOFF"
}
