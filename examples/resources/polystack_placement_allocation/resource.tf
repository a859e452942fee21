# Take two units for a consumer of your own
# By default, this needs an administrator.

variable "consumer_id" {
  description = "A UUID for the consumer."
  type        = string
}

data "polystack_auth_scope" "current" {}

resource "polystack_placement_resource_provider" "seats" {
  name = "seats"
}

resource "polystack_placement_resource_class" "seats" {
  name = "CUSTOM_SEAT"
}

resource "polystack_placement_resource_provider_inventory" "seats" {
  resource_provider_id = polystack_placement_resource_provider.seats.id
  resource_class       = polystack_placement_resource_class.seats.name
  total                = 25
}

resource "polystack_placement_allocation" "job" {
  consumer_id   = var.consumer_id
  consumer_type = "JOB"
  project_id    = data.polystack_auth_scope.current.project_id
  user_id       = data.polystack_auth_scope.current.user_id

  allocations = {
    (polystack_placement_resource_provider.seats.id) = { resources = { (polystack_placement_resource_provider_inventory.seats.resource_class) = 2 } }
  }
}
