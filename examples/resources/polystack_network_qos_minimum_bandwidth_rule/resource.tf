# Guarantee 1 Gbit/s
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "guaranteed" {
  name = "guaranteed"
}

resource "polystack_network_qos_minimum_bandwidth_rule" "egress" {
  qos_policy_id = polystack_network_qos_policy.guaranteed.id
  min_kbps      = 1000000
}
