# Allow SSH from the office

resource "polystack_network_security_group" "bastion" {
  name = "bastion"
}

resource "polystack_network_security_group_rule" "ssh" {
  security_group_id = polystack_network_security_group.bastion.id
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 22
  port_range_max    = 22
  remote_ip_prefix  = "198.51.100.0/24"
}
