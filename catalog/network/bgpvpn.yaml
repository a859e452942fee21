typed_name: polystack_network_bgpvpn
description: A BGP VPN that networks and routers can join.
verified: true
aliases: [bgp_vpn]
path: /bgpvpn/bgpvpns
key: bgpvpn
list_key: bgpvpns
use: [project]
attributes:
  id: {type: string, access: read_only, description: The VPN's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The VPN's name.}
  route_distinguishers:
    type: set
    items: string
    takes_one: true
    starts_empty: true
    description: Route distinguishers to choose from, such as `64512:1`.
  route_targets:
    type: set
    items: string
    takes_one: true
    starts_empty: true
    description: Route targets to both import and export, such as `64512:1`.
  import_targets:
    type: set
    items: string
    takes_one: true
    starts_empty: true
    description: Further route targets to import.
  export_targets:
    type: set
    items: string
    takes_one: true
    starts_empty: true
    description: Further route targets to export.
  local_pref:
    type: int
    filter: local_pref
    range: [0, 4294967295]
    starts_empty: true
    description: The BGP `LOCAL_PREF` of the routes that it announces.
  vni: {type: int, access: create_only, range: [1, 16777215], description: Its VXLAN id.}
  type:
    type: string
    access: create_only
    default: l3
    filter: type
    values: [l2, l3]
    only_values: true
    description: Whether it carries Ethernet (`l2`) or IP (`l3`).
  networks: {type: list, items: string, access: read_only, description: The ids of the networks that have joined.}
  routers: {type: list, items: string, access: read_only, description: The ids of the routers that have joined.}
  ports: {type: list, items: string, access: read_only, description: The ids of the ports that have joined.}
go:
  openstack_bgpvpn_v2:
    only_in: "3.4"
    timeouts: [create, update, delete]
    optional: [name, vni, local_pref]
    computed: [type, project_id, route_distinguishers, route_targets, import_targets, export_targets]
    read_only: [networks: {type: set}, routers: {type: set}, ports: {type: set}, shared: {to: shared, type: bool}]
