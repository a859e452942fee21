# Group the hosts that have SSDs
# By default, this needs an administrator.

variable "hosts" {
  type    = set(string)
  default = []
}

resource "polystack_compute_aggregate" "ssd" {
  name     = "ssd"
  hosts    = var.hosts
  metadata = { ssd = "true" }
}
