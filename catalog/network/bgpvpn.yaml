typed_name: polystack_network_bgpvpn
description: A BGP VPN that networks and routers can join.
verified: true
aliases: [bgp_vpn]
path: /bgpvpn/bgpvpns
key: bgpvpn
list_key: bgpvpns
use: [project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  route_distinguishers: {type: set, items: string, takes_one: true, starts_empty: true}
  route_targets: {type: set, items: string, takes_one: true, starts_empty: true}
  import_targets: {type: set, items: string, takes_one: true, starts_empty: true}
  export_targets: {type: set, items: string, takes_one: true, starts_empty: true}
  local_pref: {type: int, filter: local_pref, range: [0, 4294967295], starts_empty: true}
  vni: {type: int, access: create_only, range: [1, 16777215]}
  type: {type: string, access: create_only, default: l3, filter: type, values: [l2, l3], only_values: true}
  networks: {type: list, items: string, access: read_only}
  routers: {type: list, items: string, access: read_only}
  ports: {type: list, items: string, access: read_only}
go:
  openstack_bgpvpn_v2: {only_in: "3.4"}
