typed_name: polystack_network_qos_packet_rate_limit_rule
description: A QoS policy's limit on packets per second.
verified: true
path: /qos/policies/{qos_policy_id}/packet_rate_limit_rules
key: packet_rate_limit_rule
list_key: packet_rate_limit_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: The QoS packet rate limit rule's id.}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The policy that it is a rule of.
  max_kpps:
    type: int
    required: true
    filter: max_kpps
    refuses_null: true
    description: The limit in thousands of packets per second.
  max_burst_kpps:
    type: int
    default: 0
    clear: 0
    filter: max_burst_kpps
    refuses_null: true
    description: The thousands of packets that a burst may send above the limit.
  direction:
    type: string
    default: egress
    clear: egress
    values: [egress, ingress]
    description: The direction, as the server sees it.
export: {label: [qos_policy_id, direction]}
