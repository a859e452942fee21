typed_name: polystack_network_qos_bandwidth_limit_rule
description: A QoS policy's limit on bandwidth.
verified: true
path: /qos/policies/{qos_policy_id}/bandwidth_limit_rules
key: bandwidth_limit_rule
list_key: bandwidth_limit_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: The QoS bandwidth limit rule's id.}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The policy that it is a rule of.
  max_kbps:
    type: int
    required: true
    filter: max_kbps
    refuses_null: true
    description: The limit in kilobits per second.
  max_burst_kbps:
    type: int
    default: 0
    clear: 0
    filter: max_burst_kbps
    refuses_null: true
    description: The kilobits that a burst may send above the limit.
  direction:
    type: string
    default: egress
    clear: egress
    values: [egress, ingress]
    description: The direction, as the server sees it.
export: {label: [qos_policy_id, direction], usual: {max_burst_kbps: 0}}
go:
  openstack_networking_qos_bandwidth_limit_rule_v2:
    id: "{qos_policy_id}/{id}"
    parents: {qos_policy_id: "{qos_policy_id}"}
    timeouts: [create, delete]
    required: [qos_policy_id, max_kbps: {keeps_zero: true}]
    optional: [max_burst_kbps, direction: {default: egress}]
  data.openstack_networking_qos_bandwidth_limit_rule_v2:
    id: "{qos_policy_id}/{id}"
    required: [qos_policy_id]
    computed: [max_kbps, max_burst_kbps]
    read_only: [direction]
