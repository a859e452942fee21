typed_name: polystack_network_qos_policy
description: Rules for the traffic of ports, networks and floating addresses.
verified: true
path: /qos/policies
key: policy
list_key: policies
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The QoS policy's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The QoS policy's name.}
  is_default:
    type: bool
    default: false
    clear: false
    filter: is_default
    refuses_null: true
    description: Give it to the project's new networks.
  is_shared:
    wire: shared
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
  rules:
    type: list
    access: read_only
    description: Its rules, which are resources of their own.
    fields:
      id: {type: string, description: The rule's id.}
      type: {type: string, description: "The kind of rule, such as `bandwidth_limit`."}
      direction: {type: string, description: "The direction, as the server sees it."}
      dscp_mark: {type: int, description: The DSCP value of a marking rule.}
      max_kbps: {type: int, description: A limit in kilobits per second.}
      max_burst_kbps: {type: int, description: A burst in kilobits.}
      min_kbps: {type: int, description: A guarantee in kilobits per second.}
      max_kpps: {type: int, description: A limit in thousands of packets per second.}
      max_burst_kpps: {type: int, description: A burst in thousands of packets.}
      min_kpps: {type: int, description: A guarantee in thousands of packets per second.}
  # Its tags are not under its own URL.
  tags:
    type: set
    items: string
    starts_empty: true
    description: Labels to find it by.
    via: {set: [{method: PUT, path: "/policies/{id}/tags", body: {tags: "{value}"}}]}
export: {}
go:
  openstack_networking_qos_policy_v2:
    timeouts: [create, delete]
    optional: [name, description, shared, is_default, value_specs, tags: {all: all_tags}]
    computed: [project_id]
    read_only: &go_history
      - created_at: {to: created_at, type: string, time: rfc3339}
      - updated_at: {to: updated_at, type: string, time: rfc3339}
      - revision_number: {to: revision_number, type: number}
  data.openstack_networking_qos_policy_v2:
    optional: [tags: {all: all_tags}]
    computed: [name, project_id, shared, description, is_default]
    read_only: *go_history
