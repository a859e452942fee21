# Allow ping over IPv4 and IPv6
# For ICMP, `port_range_min` is the type of message.

resource "polystack_network_security_group" "monitored" {
  name = "monitored"
}

resource "polystack_network_security_group_rule" "ping" {
  security_group_id = polystack_network_security_group.monitored.id
  direction         = "ingress"
  protocol          = "icmp"
  port_range_min    = 8
  remote_ip_prefix  = "10.20.0.0/24"
}

resource "polystack_network_security_group_rule" "ping6" {
  security_group_id = polystack_network_security_group.monitored.id
  direction         = "ingress"
  ether_type        = "IPv6"
  protocol          = "ipv6-icmp"
  port_range_min    = 128
  remote_ip_prefix  = "fd00:10:30::/64"
}
