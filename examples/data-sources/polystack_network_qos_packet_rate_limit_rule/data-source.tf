# Read a QoS packet rate limit rule by its id
# By default, this needs an administrator.

variable "qos_policy_id" {
  type = string
}

variable "rule_id" {
  type = string
}

data "polystack_network_qos_packet_rate_limit_rule" "egress" {
  qos_policy_id = var.qos_policy_id
  id            = var.rule_id
}
