typed_name: polystack_network_qos_dscp_marking_rule
description: A QoS policy's DSCP mark for outgoing packets.
verified: true
path: /qos/policies/{qos_policy_id}/dscp_marking_rules
key: dscp_marking_rule
list_key: dscp_marking_rules
attributes:
  id: {type: string, access: read_only, description: The QoS dscp marking rule's id.}
  qos_policy_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/qos_policy
    description: The policy that it is a rule of.
  dscp_mark:
    type: int
    required: true
    filter: dscp_mark
    values: [0, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 44, 46, 48, 56]
    refuses_null: true
    description: The DSCP value to put in each packet.
export: {label: [qos_policy_id]}
go:
  openstack_networking_qos_dscp_marking_rule_v2:
    id: "{qos_policy_id}/{id}"
    parents: {qos_policy_id: "{qos_policy_id}"}
    timeouts: [create, delete]
    required: [qos_policy_id, dscp_mark: {keeps_zero: true}]
  data.openstack_networking_qos_dscp_marking_rule_v2:
    id: "{qos_policy_id}/{id}"
    required: [qos_policy_id]
    computed: [dscp_mark]
