description: Joins a port to a BGP VPN.
aliases: [bgp_vpn_port_association]
path: /bgpvpn/bgpvpns/{bgpvpn_id}/port_associations
key: port_association
list_key: port_associations
name: port_id
attributes:
  id: {type: string, access: read_only}
  bgpvpn_id: {type: string, place: path, access: create_only, required: true, ref: network/bgpvpn}
  project_id: {aliases: [tenant_id], type: string, access: create_only, ref: identity/project}
  port_id: {type: string, access: create_only, required: true, ref: network/port}
  advertise_fixed_ips: {type: bool, default: true, clear: true}
  routes: {type: set}
go:
  openstack_bgpvpn_port_associate_v2:
    only_in: "3.4"
    id: "{bgpvpn_id}/{id}"
    parents: {bgpvpn_id: "{bgpvpn_id}"}
    required: [bgpvpn_id, port_id]
    optional: [routes: {type: set, required: [type], optional: [prefix, bgpvpn_id, local_pref: {type: number}]}]
    computed: [project_id, advertise_fixed_ips]
