typed_name: polystack_network_qos_bandwidth_limit_rule
description: A QoS policy's limit on bandwidth.
verified: true
path: /qos/policies/{qos_policy_id}/bandwidth_limit_rules
key: bandwidth_limit_rule
list_key: bandwidth_limit_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The QoS policy that applies.
  max_kbps: {type: int, required: true, filter: max_kbps, refuses_null: true}
  max_burst_kbps: {type: int, default: 0, clear: 0, filter: max_burst_kbps, refuses_null: true}
  direction: {type: string, default: egress, clear: egress, values: [egress, ingress]}
export: {label: [qos_policy_id, direction], usual: {max_burst_kbps: 0}}
go:
  openstack_networking_qos_bandwidth_limit_rule_v2: {parents: {qos_policy_id: "{qos_policy_id}"}}
