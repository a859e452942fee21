# Allow HTTPS from the office

resource "polystack_network_firewall_rule" "https" {
  name              = "https-from-office"
  action            = "allow"
  protocol          = "tcp"
  source_ip_address = "198.51.100.0/24"
  destination_port  = "443"
}
