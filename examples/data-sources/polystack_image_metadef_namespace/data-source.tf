# Find a metadata namespace by its name

data "polystack_image_metadef_namespace" "operations" {
  namespace = "Example::Operations"
}

output "namespace_id" {
  value = data.polystack_image_metadef_namespace.operations.id
}
