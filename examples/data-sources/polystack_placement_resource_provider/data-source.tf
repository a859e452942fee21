# Find a resource provider by its name
# By default, this needs an administrator.

data "polystack_placement_resource_provider" "storage" {
  name = "shared-storage"
}

output "provider_id" {
  value = data.polystack_placement_resource_provider.storage.id
}
