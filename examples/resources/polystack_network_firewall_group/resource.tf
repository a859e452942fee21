# Guard a router's interface
# Without an egress policy, no traffic gets out.

resource "polystack_network" "dmz" {
  name = "dmz"
}

resource "polystack_network_subnet" "dmz" {
  name       = "dmz"
  network_id = polystack_network.dmz.id
  cidr       = "10.20.0.0/24"
  ip_version = 4
}

resource "polystack_network_router" "dmz" {
  name = "dmz"
}

resource "polystack_network_router_interface" "dmz" {
  router_id = polystack_network_router.dmz.id
  subnet_id = polystack_network_subnet.dmz.id
}

resource "polystack_network_firewall_rule" "https" {
  name              = "https"
  action            = "allow"
  protocol          = "tcp"
  source_ip_address = "198.51.100.0/24"
  destination_port  = "443"
}

resource "polystack_network_firewall_policy" "inbound" {
  name           = "inbound"
  firewall_rules = [polystack_network_firewall_rule.https.id]
}

resource "polystack_network_firewall_group" "dmz" {
  name                       = "dmz"
  ingress_firewall_policy_id = polystack_network_firewall_policy.inbound.id
  ports                      = [polystack_network_router_interface.dmz.port_id]
}
