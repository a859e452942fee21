# Read a host by its id
# By default, this needs an administrator.

variable "segment_id" {
  type = string
}

variable "host_id" {
  type = string
}

data "polystack_instance_ha_host" "compute" {
  segment_id = var.segment_id
  id         = var.host_id
}

output "name" {
  value = data.polystack_instance_ha_host.compute.name
}
