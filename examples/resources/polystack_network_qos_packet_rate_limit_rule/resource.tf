# Allow at most 50,000 packets a second
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "packets" {
  name = "packet-limit"
}

resource "polystack_network_qos_packet_rate_limit_rule" "egress" {
  qos_policy_id = polystack_network_qos_policy.packets.id
  max_kpps      = 50
}
