# Share a network with one project

variable "partner_project_id" {
  description = "The other project's id."
  type        = string
}

resource "polystack_network" "services" {
  name = "services"
}

resource "polystack_network_rbac_policy" "partner" {
  object_type       = "network"
  object_id         = polystack_network.services.id
  action            = "access_as_shared"
  target_project_id = var.partner_project_id
}
