# Protect a compute host
# By default, this needs an administrator.

variable "host" {
  description = "The host's name, as Nova has it."
  type        = string
}

resource "polystack_instance_ha_segment" "rack1" {
  name            = "rack-1"
  recovery_method = "auto"
  service_type    = "COMPUTE"
}

resource "polystack_instance_ha_host" "compute" {
  segment_id         = polystack_instance_ha_segment.rack1.id
  name               = var.host
  type               = "COMPUTE"
  control_attributes = "SSH"
}
