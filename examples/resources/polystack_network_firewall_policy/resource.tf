# Allow HTTPS and nothing else
# Traffic that no rule matches is dropped.

resource "polystack_network_firewall_rule" "https" {
  name              = "https"
  action            = "allow"
  protocol          = "tcp"
  source_ip_address = "198.51.100.0/24"
  destination_port  = "443"
}

resource "polystack_network_firewall_policy" "web" {
  name           = "web"
  firewall_rules = [polystack_network_firewall_rule.https.id]
}
