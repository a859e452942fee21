typed_name: polystack_network_bgp_speaker
description: Announces project networks and floating addresses over BGP.
verified: true
path: /bgp-speakers
key: bgp_speaker
list_key: bgp_speakers
use: [project]
attributes:
  id: {type: string, access: read_only, description: The BGP speaker's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The BGP speaker's name.}
  ip_version:
    type: int
    access: create_only
    values: [4, 6]
    only_values: true
    description: The IP version of the routes that it announces.
  advertise_floating_ip_host_routes:
    type: bool
    default: true
    clear: true
    filter: advertise_floating_ip_host_routes
    refuses_null: true
    description: Announce a route to each floating address.
  advertise_tenant_networks:
    type: bool
    default: true
    clear: true
    filter: advertise_tenant_networks
    refuses_null: true
    description: Announce project subnets that are in the external network's address scope.
  local_as:
    type: int
    access: create_only
    required: true
    range: [1, 4294967295]
    description: Its own autonomous system number.
  networks:
    type: set
    items: string
    ref: network/network
    starts_empty: true
    description: The external networks whose routes it announces.
    via:
      add: {method: PUT, path: "/bgp-speakers/{id}/add_gateway_network", body: {network_id: "{item}"}}
      remove: {method: PUT, path: "/bgp-speakers/{id}/remove_gateway_network", body: {network_id: "{item}"}}
  peers:
    type: set
    items: string
    ref: network/bgp_peer
    starts_empty: true
    description: The routers that it announces to.
    via:
      add: {method: PUT, path: "/bgp-speakers/{id}/add_bgp_peer", body: {bgp_peer_id: "{item}"}}
      remove: {method: PUT, path: "/bgp-speakers/{id}/remove_bgp_peer", body: {bgp_peer_id: "{item}"}}
go:
  openstack_networking_bgp_speaker_v2: {only_in: "3.4"}
