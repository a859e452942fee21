# Read the default quotas
# By default, this needs an administrator.

data "polystack_block_storage_quota_class_set" "default" {
  name = "default"
}

output "gigabytes" {
  value = data.polystack_block_storage_quota_class_set.default.gigabytes
}
