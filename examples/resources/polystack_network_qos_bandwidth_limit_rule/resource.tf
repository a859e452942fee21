# Limit outgoing traffic to 100 Mbit/s
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "limited" {
  name = "limited"
}

resource "polystack_network_qos_bandwidth_limit_rule" "egress" {
  qos_policy_id  = polystack_network_qos_policy.limited.id
  direction      = "egress"
  max_kbps       = 100000
  max_burst_kbps = 80000
}
