# Recover servers on any free host
# By default, this needs an administrator.

resource "polystack_instance_ha_segment" "general" {
  name            = "general"
  recovery_method = "auto"
  service_type    = "COMPUTE"
}
