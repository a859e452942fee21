typed_name: polystack_network_bgpvpn_router_association
description: Joins a router's subnets to a BGP VPN.
verified: true
aliases: [bgp_vpn_router_association]
path: /bgpvpn/bgpvpns/{bgpvpn_id}/router_associations
key: router_association
list_key: router_associations
name: router_id
attributes:
  id: {type: string, access: read_only, description: The bgpvpn router association's id.}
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
  router_id:
    type: string
    access: create_only
    required: true
    ref: network/router
    description: The router whose subnets join.
  advertise_extra_routes:
    type: bool
    default: true
    clear: true
    refuses_null: true
    description: Announce the router's static routes too.
go:
  openstack_bgpvpn_router_associate_v2:
    only_in: "3.4"
    id: "{bgpvpn_id}/{id}"
    parents: {bgpvpn_id: "{bgpvpn_id}"}
    required: [bgpvpn_id, router_id]
    computed: [project_id, advertise_extra_routes]
