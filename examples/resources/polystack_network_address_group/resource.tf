# Name a list of prefixes once
# Editing the list changes every rule that uses it, and replaces none.

resource "polystack_network_address_group" "offices" {
  name      = "offices"
  addresses = ["198.51.100.0/24", "192.0.2.0/24"]
}

resource "polystack_network_security_group" "intranet" {
  name = "intranet"
}

resource "polystack_network_security_group_rule" "https" {
  security_group_id       = polystack_network_security_group.intranet.id
  direction               = "ingress"
  protocol                = "tcp"
  port_range_min          = 443
  port_range_max          = 443
  remote_address_group_id = polystack_network_address_group.offices.id
}
