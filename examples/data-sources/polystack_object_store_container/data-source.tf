# Find a container by its name

data "polystack_object_store_container" "backups" {
  name = "backups"
}

output "bytes_used" {
  value = data.polystack_object_store_container.backups.bytes_used
}
