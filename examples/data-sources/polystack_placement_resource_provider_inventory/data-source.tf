# Read a resource provider inventory by its id
# By default, this needs an administrator.

variable "resource_provider_id" {
  type = string
}

variable "inventory_id" {
  type = string
}

data "polystack_placement_resource_provider_inventory" "licences" {
  resource_provider_id = var.resource_provider_id
  id                   = var.inventory_id
}

output "total" {
  value = data.polystack_placement_resource_provider_inventory.licences.total
}
