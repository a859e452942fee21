typed_name: polystack_network_qos_minimum_packet_rate_rule
description: A QoS policy's guarantee of packets per second.
verified: true
path: /qos/policies/{qos_policy_id}/minimum_packet_rate_rules
key: minimum_packet_rate_rule
list_key: minimum_packet_rate_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: The QoS minimum packet rate rule's id.}
  direction:
    type: string
    default: egress
    clear: egress
    values: [any, egress, ingress]
    description: The direction, as the server sees it.
  min_kpps:
    type: int
    required: true
    filter: min_kpps
    refuses_null: true
    description: The guaranteed rate, in thousands of packets per second.
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The policy that it is a rule of.
export: {label: [qos_policy_id, direction]}
