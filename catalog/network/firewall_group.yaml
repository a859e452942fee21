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
  id: {type: string, access: read_only, description: The firewall group's id.}
  admin_state_up:
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to drop all traffic of its ports.
  egress_firewall_policy_id:
    type: string
    filter: egress_firewall_policy_id
    ref: network/firewall_policy
    starts_empty: true
    description: The policy for outgoing traffic.
  ingress_firewall_policy_id:
    type: string
    filter: ingress_firewall_policy_id
    ref: network/firewall_policy
    starts_empty: true
    description: The policy for incoming traffic.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The firewall group's name.
  ports:
    type: set
    items: string
    ref: network/port
    starts_empty: true
    description: The router or server ports that it guards.
  shared:
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The firewall group's status, such as `ACTIVE`, `DOWN` or `ERROR`.
export: {skip: [{why: the cloud makes it for every project, in_every_project: true, if: {name: default}}]}
go:
  openstack_fw_group_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    optional:
      - name
      - description
      - ingress_firewall_policy_id
      - egress_firewall_policy_id
      - admin_state_up: {default: true}
      - ports
      - shared
    computed: [tenant_id, project_id]
    read_only: [status]
  data.openstack_fw_group_v2:
    optional: [group_id: {to: id, unread: true}, name, description, ingress_firewall_policy_id, egress_firewall_policy_id]
    computed: [tenant_id, project_id, shared, admin_state_up, status]
    read_only: [ports: {type: list}]
