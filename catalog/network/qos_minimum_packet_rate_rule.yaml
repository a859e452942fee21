typed_name: polystack_network_qos_minimum_packet_rate_rule
description: A QoS policy's guarantee of packets per second.
verified: true
path: /qos/policies/{qos_policy_id}/minimum_packet_rate_rules
key: minimum_packet_rate_rule
list_key: minimum_packet_rate_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  direction: {type: string, default: egress, clear: egress, values: [any, egress, ingress]}
  min_kpps: {type: int, required: true, filter: min_kpps, refuses_null: true}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The QoS policy that applies.
export: {label: [qos_policy_id, direction]}
