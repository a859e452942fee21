# Limit every port of a network
# By default, this needs an administrator.

resource "polystack_network_qos_policy" "guests" {
  name = "guests"
}

resource "polystack_network_qos_bandwidth_limit_rule" "guests" {
  qos_policy_id = polystack_network_qos_policy.guests.id
  max_kbps      = 100000
}

resource "polystack_network" "guests" {
  name          = "guests"
  qos_policy_id = polystack_network_qos_policy.guests.id
}
