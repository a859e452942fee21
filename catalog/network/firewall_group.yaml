typed_name: polystack_network_firewall_group
description: Applies firewall policies to ports.
verified: true
path: /fwaas/firewall_groups
key: firewall_group
list_key: firewall_groups
# Neutron does not delete a group that is active, which it is while it has ports.
before_delete:
  - method: PUT
    body: {firewall_group: {ports: []}}
    when: {status: [ACTIVE]}
    until: {status: [INACTIVE, DOWN]}
    undo: {method: PUT, body: {firewall_group: {ports: "{ports}"}}}
status: {ready: [ACTIVE, DOWN, INACTIVE, CREATED], failed: [ERROR]}
queue_under: [id]
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  admin_state_up: {type: bool, default: true, clear: true, filter: admin_state_up, refuses_null: true}
  egress_firewall_policy_id:
    type: string
    filter: egress_firewall_policy_id
    ref: network/firewall_policy
    starts_empty: true
  ingress_firewall_policy_id:
    type: string
    filter: ingress_firewall_policy_id
    ref: network/firewall_policy
    starts_empty: true
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  ports: {type: set, items: string, ref: network/port, starts_empty: true}
  shared: {type: bool, default: false, clear: false, filter: shared, refuses_null: true, if_imported: {warn: []}}
  status: {type: string, access: read_only, filter: status, follows: ["*"], description: Its present status.}
export: {skip: [{why: the cloud makes it for every project, in_every_project: true, if: {name: default}}]}
go:
  openstack_fw_group_v2: {only_in: "3.4"}
