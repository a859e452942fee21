# Find a resource class by its name
# By default, this needs an administrator.

data "polystack_placement_resource_class" "licence" {
  name = "CUSTOM_CAD_LICENCE"
}

output "class_id" {
  value = data.polystack_placement_resource_class.licence.id
}
