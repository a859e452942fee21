# A size for all projects
# By default, this needs an administrator.

resource "polystack_compute_flavor" "large" {
  name  = "c4.large"
  vcpus = 4
  ram   = 8192
  disk  = 40
}
