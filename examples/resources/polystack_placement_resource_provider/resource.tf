# A provider for shared storage
# By default, this needs an administrator.

resource "polystack_placement_resource_provider" "storage" {
  name = "shared-storage"
}
