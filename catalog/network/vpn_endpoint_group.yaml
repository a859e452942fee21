typed_name: polystack_network_vpn_endpoint_group
description: The local subnets or remote prefixes of a VPN connection.
verified: true
path: /vpn/endpoint-groups
key: endpoint_group
list_key: endpoint_groups
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The VPN endpoint group's id.}
  endpoints:
    type: set
    items: string
    access: create_only
    takes_one: true
    description: Subnet ids for the type `subnet`, or prefixes for `cidr`.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The VPN endpoint group's name.
  type:
    type: string
    access: create_only
    required: true
    filter: type
    values: [cidr, network, router, subnet, vlan]
    only_values: true
    description: Write `subnet` for this side and `cidr` for the peer's.
export: {}
go:
  openstack_vpnaas_endpoint_group_v2:
    timeouts: [create, update, delete]
    optional: [name, description, endpoints, value_specs]
    computed: [tenant_id, type]
