# Read a service profile by its id
# By default, this needs an administrator.

variable "profile_id" {
  type = string
}

data "polystack_network_service_profile" "ha" {
  id = var.profile_id
}

output "description" {
  value = data.polystack_network_service_profile.ha.description
}
