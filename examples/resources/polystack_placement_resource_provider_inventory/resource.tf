# Count software licences
# By default, this needs an administrator.

resource "polystack_placement_resource_provider" "licences" {
  name = "licences"
}

resource "polystack_placement_resource_class" "licences" {
  name = "CUSTOM_SOLVER_LICENCE"
}

resource "polystack_placement_resource_provider_inventory" "licences" {
  resource_provider_id = polystack_placement_resource_provider.licences.id
  resource_class       = polystack_placement_resource_class.licences.name
  total                = 25
}
