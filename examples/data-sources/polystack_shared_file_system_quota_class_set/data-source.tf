# Read the default quotas
# By default, this needs an administrator.

data "polystack_shared_file_system_quota_class_set" "default" {
  name = "default"
}

output "gigabytes" {
  value = data.polystack_shared_file_system_quota_class_set.default.gigabytes
}
