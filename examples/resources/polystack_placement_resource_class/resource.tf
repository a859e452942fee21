# A kind of resource to count
# By default, this needs an administrator.

resource "polystack_placement_resource_class" "licence" {
  name = "CUSTOM_CAD_LICENCE"
}
