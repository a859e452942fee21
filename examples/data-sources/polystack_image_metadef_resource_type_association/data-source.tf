# Find a metadata resource type association by its name

variable "namespace_name" {
  type = string
}

data "polystack_image_metadef_resource_type_association" "flavors" {
  namespace_name = var.namespace_name
  name           = "OS::Nova::Flavor"
}

output "association_id" {
  value = data.polystack_image_metadef_resource_type_association.flavors.id
}
