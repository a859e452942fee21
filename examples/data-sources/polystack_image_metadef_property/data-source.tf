# Find a metadata property by its name

variable "namespace_name" {
  type = string
}

data "polystack_image_metadef_property" "tier" {
  namespace_name = var.namespace_name
  name           = "support_tier"
}

output "property_id" {
  value = data.polystack_image_metadef_property.tier.id
}
