typed_name: polystack_network_firewall_policy
description: An ordered list of firewall rules.
verified: true
path: /fwaas/firewall_policies
key: firewall_policy
list_key: firewall_policies
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The firewall policy's id.}
  audited:
    type: bool
    default: false
    clear: false
    filter: audited
    refuses_null: true
    description: Marks it as reviewed. Neutron clears the mark when the policy or its rules change.
  firewall_rules:
    type: list
    items: string
    ref: network/firewall_rule
    starts_empty: true
    description: Its rules, in order. The first that matches decides.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The firewall policy's name.
  shared:
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
export:
  skip:
    - {why: the cloud makes it for every project, in_every_project: true, if: {name: [default ingress, default egress]}}
go:
  openstack_fw_policy_v2:
    waits_while_used: true
    only_in: "3.4"
    timeouts: [create, delete]
    optional: [name, description, audited, shared, rules: firewall_rules]
    computed: [tenant_id, project_id]
  data.openstack_fw_policy_v2:
    optional: [policy_id: {to: id, unread: true}, name, description]
    computed: [tenant_id, project_id, shared, audited]
    read_only: [rules: firewall_rules]
