typed_name: polystack_network_bgpvpn_network_association
description: Joins a network to a BGP VPN.
verified: true
aliases: [bgp_vpn_network_association]
path: /bgpvpn/bgpvpns/{bgpvpn_id}/network_associations
operations: [create, read, delete, list]
key: network_association
list_key: network_associations
name: network_id
attributes:
  id: {type: string, access: read_only, description: The bgpvpn network association's id.}
  bgpvpn_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/bgpvpn
    description: The VPN to join.
  project_id:
    aliases: [tenant_id]
    type: string
    access: create_only
    ref: identity/project
    description: The project that it belongs to.
  network_id:
    type: string
    access: create_only
    required: true
    ref: network/network
    description: The network that joins.
go:
  openstack_bgpvpn_network_associate_v2:
    only_in: "3.4"
    id: "{bgpvpn_id}/{id}"
    parents: {bgpvpn_id: "{bgpvpn_id}"}
    required: [bgpvpn_id, network_id]
    computed: [project_id]
