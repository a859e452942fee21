# Change the default storage quotas
# This affects every project that has no quotas of its own, and needs an administrator.

resource "polystack_block_storage_quota_class_set" "default" {
  name      = "default"
  volumes   = 20
  gigabytes = 2000
}
