# A group for web servers
# A new group lets all traffic out and none in. Each rule opens something.

resource "polystack_network_security_group" "web" {
  name        = "web"
  description = "HTTPS from the office"
}

resource "polystack_network_security_group_rule" "https" {
  security_group_id = polystack_network_security_group.web.id
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 443
  port_range_max    = 443
  remote_ip_prefix  = "198.51.100.0/24"
}
