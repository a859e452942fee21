typed_name: polystack_network_qos_minimum_bandwidth_rule
description: A QoS policy's guarantee of bandwidth.
verified: true
path: /qos/policies/{qos_policy_id}/minimum_bandwidth_rules
key: minimum_bandwidth_rule
list_key: minimum_bandwidth_rules
unique: [direction]
attributes:
  id: {type: string, access: read_only, description: The QoS minimum bandwidth rule's id.}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The policy that it is a rule of.
  min_kbps:
    type: int
    required: true
    filter: min_kbps
    refuses_null: true
    description: The guaranteed kilobits per second.
  direction:
    type: string
    default: egress
    clear: egress
    values: [egress, ingress]
    description: The direction, as the server sees it.
export: {label: [qos_policy_id, direction]}
go:
  openstack_networking_qos_minimum_bandwidth_rule_v2:
    id: "{qos_policy_id}/{id}"
    parents: {qos_policy_id: "{qos_policy_id}"}
    timeouts: [create, delete]
    required: [qos_policy_id, min_kbps: {keeps_zero: true}]
    optional: [direction: {default: egress}]
  data.openstack_networking_qos_minimum_bandwidth_rule_v2:
    id: "{qos_policy_id}/{id}"
    required: [qos_policy_id]
    computed: [min_kbps, direction]
