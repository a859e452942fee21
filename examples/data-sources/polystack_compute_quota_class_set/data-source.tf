# Read the default quotas
# By default, this needs an administrator.

data "polystack_compute_quota_class_set" "default" {
  name = "default"
}

output "cores" {
  value = data.polystack_compute_quota_class_set.default.cores
}
