# Give a provider a trait
# By default, this needs an administrator.

resource "polystack_placement_resource_provider" "array" {
  name = "flash-array"
}

resource "polystack_placement_trait" "encrypted" {
  name = "CUSTOM_ENCRYPTED"
}

resource "polystack_placement_resource_provider_trait" "array" {
  resource_provider_id = polystack_placement_resource_provider.array.id
  traits               = [polystack_placement_trait.encrypted.name]
}
