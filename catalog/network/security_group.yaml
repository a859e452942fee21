typed_name: polystack_network_security_group
description: A set of rules for the traffic that ports may send and receive.
verified: true
path: /security-groups
key: security_group
list_key: security_groups
list_matches_read: true
id_filter: repeated
advice:
  - status: 409
    message: Security Group * in use*
    next_step: Take it off the ports and servers that use it. If the group is being replaced, give it `lifecycle { create_before_destroy = true }`, so that they move to the new one first.
use: [description, project, tags, timestamps]
known_on_create: [description, is_shared, project_id, tags]
blocked_by: [{type: network/port, query: {security_groups: "{id}"}, when: {security_group_ids: {has: "{id}"}}}]
uses_quota: [{of: network/quota_details, name: security_groups}]
attributes:
  id: {type: string, access: read_only, description: The security group's id.}
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The security group's name.
  stateful:
    type: bool
    default: true
    clear: true
    filter: stateful
    refuses_null: true
    description: Whether answers to allowed traffic are allowed too.
  # In a list, each rule has null for this. Each rule is a resource of its own, and a large group's rules would be in
  # state twice.
  security_group_rules:
    type: set
    access: read_only
    noise: true
    follows: [delete_default_rules]
    fields: {belongs_to_default_sg: {type: bool, not_in_list: true}}
  is_shared:
    wire: shared
    default: false
    type: bool
    access: read_only
    filter: shared
    description: Whether an RBAC policy shares it with this project.
  revision_number: {type: int, access: read_only, filter: revision_number, follows: ["*"], noise: true}
  delete_default_rules:
    type: bool
    place: local
    default: false
    warning: Turning `delete_default_rules` on deletes the rules that the cloud gave the group, which let all traffic out. Turning it off does not bring them back.
    description: Delete the rules that the cloud gives a new group, so that even outgoing traffic needs one of yours.
    via:
      set:
        - method: DELETE
          path: "/security-group-rules/{item.id}"
          for_each: security_group_rules
          when: {is_new: true}
        # Neutron's own rules have a null description. Any that came through the API has a text, if only an empty one.
        - method: DELETE
          path: "/security-group-rules/{item.id}"
          for_each: security_group_rules
          when: {is_new: [null], item.description: [null]}
export:
  queries: [{project_id: "{current_project_id}"}]
  skip: [{why: the cloud makes it for every project, in_every_project: true, if: {name: default}}]
  hook: security_group
go:
  openstack_compute_secgroup_v2:
    waits_while_used: true
    timeouts: [delete]
    hook: security_group_rules
    required: [name, description]
    computed:
      - rule:
          type: set
          by_hook: true
          description: Incoming traffic to allow.
          required: [from_port: {type: number, keeps_zero: true}, to_port: {type: number, keeps_zero: true}, ip_protocol]
          optional: [cidr, from_group_id, self: {type: bool, default: false}]
          read_only: [id: {by_hook: true}]
    only_in: "1.31"
  openstack_networking_secgroup_v2:
    waits_while_used: true
    timeouts: [delete]
    required: [name]
    optional: [delete_default_rules: {replaces: true}, tags: {all: all_tags}]
    computed: [description, tenant_id, stateful]
  data.openstack_networking_secgroup_v2:
    optional: [secgroup_id: {to: id, unread: true}, name, description, tags: {all: all_tags}]
    computed: [tenant_id, stateful]
