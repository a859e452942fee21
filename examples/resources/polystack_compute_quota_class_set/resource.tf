# Change the default compute quotas
# This affects every project that has no quotas of its own, and needs an administrator.

resource "polystack_compute_quota_class_set" "default" {
  name      = "default"
  instances = 20
  cores     = 40
}
