# Change the default share quotas
# This affects every project that has no quotas of its own, and needs an administrator.

resource "polystack_shared_file_system_quota_class_set" "default" {
  name      = "default"
  shares    = 20
  gigabytes = 2000
}
