typed_name: polystack_network_vpn_endpoint_group
description: The local subnets or remote prefixes of a VPN connection.
verified: true
path: /vpn/endpoint-groups
key: endpoint_group
list_key: endpoint_groups
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  endpoints: {type: set, items: string, access: create_only, takes_one: true}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  type:
    type: string
    access: create_only
    required: true
    filter: type
    values: [cidr, network, router, subnet, vlan]
    only_values: true
export: {}
go:
  openstack_vpnaas_endpoint_group_v2: {}
