description: A network that a DHCP agent serves.
path: /agents/{agent_id}/dhcp-networks
operations: [read, list]
key: network
list_key: networks
attributes:
  id: {type: string, access: read_only}
  availability_zone_hints: {type: list, access: read_only}
  availability_zones: {type: list, access: read_only}
  created_at: {type: string, access: read_only}
  description: {type: string, access: read_only, filter: description}
  dns_domain: {access: read_only}
  ipv4_address_scope_id:
    wire: ipv4_address_scope
    type: string
    access: read_only
    filter: ipv4_address_scope
    ref: network/address_scope
  ipv6_address_scope_id:
    wire: ipv6_address_scope
    type: string
    access: read_only
    filter: ipv6_address_scope
    ref: network/address_scope
  is_admin_state_up: {wire: admin_state_up, type: bool, access: read_only, filter: admin_state_up}
  is_default: {type: bool, access: read_only}
  is_port_security_enabled: {wire: port_security_enabled, type: bool, access: read_only, filter: port_security_enabled}
  is_router_external: {wire: "router:external", type: bool, access: read_only, filter: "router:external"}
  is_shared: {wire: shared, type: bool, access: read_only, filter: shared}
  mtu: {type: int, access: read_only}
  name: {type: string, access: read_only, filter: name}
  project_id: {aliases: [tenant_id], type: string, access: read_only, filter: project_id, ref: identity/project}
  provider_network_type: {wire: "provider:network_type", access: read_only, filter: "provider:network_type"}
  provider_physical_network: {wire: "provider:physical_network", access: read_only, filter: "provider:physical_network"}
  provider_segmentation_id: {wire: "provider:segmentation_id", access: read_only, filter: "provider:segmentation_id"}
  pvlan: {type: bool, access: read_only}
  qos_policy_id: {type: string, access: read_only, ref: network/qos_policy}
  segments: {type: list, access: read_only}
  status: {type: string, access: read_only, filter: status, follows: ["*"]}
  subnet_ids: {wire: subnets, type: set, items: string, access: read_only, ref: network/subnet}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  is_vlan_transparent: {wire: vlan_transparent, type: bool, access: read_only}
  is_vlan_qinq: {wire: vlan_qinq, type: bool, access: read_only}
  is_l2_adjacent: {wire: l2_adjacency, type: bool, access: read_only}
  evpn_vni: {type: int, access: read_only}
  revision_number: {type: int, access: read_only, follows: ["*"]}
  tags: {type: set, items: string, access: read_only}
  agent_id: {type: string, place: path, access: create_only, required: true}
  network_id: {type: string, access: read_only, ref: network/network}
