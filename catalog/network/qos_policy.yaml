typed_name: polystack_network_qos_policy
description: Rules for the traffic of ports, networks and floating addresses.
verified: true
path: /qos/policies
key: policy
list_key: policies
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  is_default: {type: bool, default: false, clear: false, filter: is_default, refuses_null: true}
  is_shared:
    wire: shared
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
  rules:
    type: list
    access: read_only
    fields:
      id: {type: string}
      type: {type: string}
      direction: {type: string}
      dscp_mark: {type: int}
      max_kbps: {type: int}
      max_burst_kbps: {type: int}
      min_kbps: {type: int}
      max_kpps: {type: int}
      max_burst_kpps: {type: int}
      min_kpps: {type: int}
  # Its tags are not under its own URL.
  tags:
    type: set
    items: string
    starts_empty: true
    description: Labels to find it by.
    via: {set: [{method: PUT, path: "/policies/{id}/tags", body: {tags: "{value}"}}]}
export: {}
go:
  openstack_networking_qos_policy_v2: {}
