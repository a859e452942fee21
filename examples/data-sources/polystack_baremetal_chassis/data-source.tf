# Read a chassis by its id
# By default, this needs a system administrator.

variable "chassis_id" {
  type = string
}

data "polystack_baremetal_chassis" "rack1" {
  id = var.chassis_id
}

output "description" {
  value = data.polystack_baremetal_chassis.rack1.description
}
