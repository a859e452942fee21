# Let monitoring reach every new group
# This affects all projects, and needs an administrator.

resource "polystack_network_default_security_group_rule" "metrics" {
  direction              = "ingress"
  protocol               = "tcp"
  port_range_min         = 9100
  port_range_max         = 9100
  remote_ip_prefix       = "192.0.2.10/32"
  used_in_default_sg     = true
  used_in_non_default_sg = true
}
