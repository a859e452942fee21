# Count what a subnet sends out
# By default, this needs an administrator.

resource "polystack_network_metering_label" "outbound" {
  name = "outbound"
}

resource "polystack_network_metering_label_rule" "app" {
  metering_label_id = polystack_network_metering_label.outbound.id
  direction         = "egress"
  source_ip_prefix  = "10.20.0.0/24"
}
