typed_name: polystack_network_address_scope
description: Subnet pools whose addresses do not overlap, and are routed without NAT.
verified: true
path: /address-scopes
key: address_scope
list_key: address_scopes
use: [project]
attributes:
  id: {type: string, access: read_only, description: The address scope's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The address scope's name.}
  ip_version:
    type: int
    access: create_only
    required: true
    filter: ip_version
    values: [4, 6]
    only_values: true
    description: The IP version of its subnet pools.
  is_shared:
    wire: shared
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
export: {}
go:
  openstack_networking_addressscope_v2:
    timeouts: [create, delete]
    required: [name]
    optional: [ip_version: {default: 4}]
    computed: [shared, project_id]
  data.openstack_networking_addressscope_v2: {optional: [name, ip_version, shared, project_id]}
law_exceptions:
  needed:
    Neutron never stops sharing a scope: [is_shared]
