# Read a resource provider trait
# By default, this needs an administrator.

variable "resource_provider_id" {
  type = string
}

data "polystack_placement_resource_provider_trait" "array" {
  resource_provider_id = var.resource_provider_id
}

output "traits" {
  value = data.polystack_placement_resource_provider_trait.array.traits
}
