# A group that limits outgoing traffic too

resource "polystack_network_security_group" "vault" {
  name                 = "vault"
  delete_default_rules = true
}

resource "polystack_network_security_group_rule" "proxy" {
  security_group_id = polystack_network_security_group.vault.id
  direction         = "egress"
  protocol          = "tcp"
  port_range_min    = 3128
  port_range_max    = 3128
  remote_ip_prefix  = "10.20.0.0/24"
}
