# Mark voice traffic for expedited forwarding
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "voice" {
  name = "voice"
}

resource "polystack_network_qos_dscp_marking_rule" "voice" {
  qos_policy_id = polystack_network_qos_policy.voice.id
  dscp_mark     = 46
}
