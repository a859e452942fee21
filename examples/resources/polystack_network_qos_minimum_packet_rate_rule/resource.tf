# Guarantee 100,000 packets a second
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "packets" {
  name = "packet-guarantee"
}

resource "polystack_network_qos_minimum_packet_rate_rule" "egress" {
  qos_policy_id = polystack_network_qos_policy.packets.id
  min_kpps      = 100
}
