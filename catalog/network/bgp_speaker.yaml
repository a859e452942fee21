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
  openstack_networking_bgp_speaker_v2:
    only_in: "3.4"
    timeouts: [delete]
    hook: bgp_speaker
    required: [local_as]
    optional:
      - name
      - ip_version: {default: 4}
      - networks
      - peers
      - dragents: &go_agents {type: set, by_hook: true, description: The dynamic routing agents that run it.}
    computed: [tenant_id, advertise_floating_ip_host_routes, advertise_tenant_networks]
    read_only:
      - advertised_routes: &go_routes
          type: list
          by_hook: true
          description: The routes that it announces.
          read_only: [destination: {by_hook: true}, next_hop: {by_hook: true}]
  data.openstack_networking_bgp_speaker_v2:
    hook: bgp_speaker
    optional: [speaker_id: {to: id, unread: true}, name]
    read_only:
      - tenant_id
      - ip_version
      - advertise_floating_ip_host_routes
      - advertise_tenant_networks
      - local_as
      - networks
      - peers
      - dragents: *go_agents
      - advertised_routes: *go_routes
