# A service stays PENDING_CREATE until it has a connection, and that until its peer answers: neither is waited for.
typed_name: polystack_network_vpn_ipsec_site_connection
description: An IPsec tunnel to another site.
verified: true
path: /vpn/ipsec-site-connections
key: ipsec_site_connection
list_key: ipsec_site_connections
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The VPN IPsec site connection's id.}
  auth_mode:
    type: string
    access: read_only
    filter: auth_mode
    description: How the peers authenticate, which is always `psk`.
  dpd:
    type: object
    refuses_null: true
    description: Dead peer detection.
    fields:
      interval: {type: int, description: Seconds between probes.}
      timeout: {type: int, description: Seconds without an answer before the peer counts as dead.}
      action:
        type: string
        values: [hold, clear, restart, restart-by-peer, disabled]
        description: What to do when the peer is dead.
    default: {action: hold, interval: 30, timeout: 120}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  ikepolicy_id:
    type: string
    access: create_only
    required: true
    filter: ikepolicy_id
    ref: network/vpn_ike_policy
    description: The key exchange settings.
  initiator:
    type: string
    default: bi-directional
    clear: bi-directional
    filter: initiator
    values: [bi-directional, response-only]
    description: Whether this side may start the connection, or only answers.
  ipsecpolicy_id:
    type: string
    access: create_only
    required: true
    filter: ipsecpolicy_id
    ref: network/vpn_ipsec_policy
    description: The encryption settings.
  local_ep_group_id:
    type: string
    filter: local_ep_group_id
    ref: network/vpn_endpoint_group
    description: The subnets on this side.
  peer_address:
    type: string
    required: true
    filter: peer_address
    refuses_null: true
    description: The peer's public address or host name.
  local_id:
    type: string
    default: ""
    clear: ""
    filter: local_id
    starts_empty: true
    description: The identity to show the peer. Unset, the router's external address.
  mtu:
    type: int
    default: 1500
    clear: 1500
    filter: mtu
    refuses_null: true
    description: The largest packet in the tunnel, in bytes.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The VPN IPsec site connection's name.
  peer_id:
    type: string
    required: true
    filter: peer_id
    refuses_null: true
    description: The identity that the peer shows, usually its address.
  peer_cidrs:
    type: set
    items: string
    compare: [ip]
    takes_one: true
    description: The peer's prefixes, in the older form without endpoint groups.
  psk: {type: string, required: true, secret: true, refuses_null: true, description: The pre-shared key.}
  peer_ep_group_id:
    type: string
    filter: peer_ep_group_id
    ref: network/vpn_endpoint_group
    description: The prefixes on the peer's side.
  route_mode:
    type: string
    access: read_only
    filter: route_mode
    description: How routes are learnt, which is always `static`.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: Whether it works, such as `ACTIVE` or `DOWN`.
  vpnservice_id:
    type: string
    access: create_only
    required: true
    filter: vpnservice_id
    ref: network/vpn_service
    description: The VPN service on this side.
export: {}
go:
  openstack_vpnaas_site_connection_v2:
    timeouts: [create, update, delete]
    required: [ikepolicy_id, ipsecpolicy_id, vpnservice_id, peer_id, peer_address, psk: {sensitive: false}]
    optional:
      - name
      - description
      - local_id
      - local_ep_group_id
      - peer_ep_group_id
      - peer_cidrs: {type: list}
      - admin_state_up: {default: true}
      - value_specs
    computed: [tenant_id, initiator, mtu, dpd: {type: set, computed: [action, timeout, interval]}]
law_exceptions:
  needed:
    Neutron wants both endpoint groups: [local_ep_group_id, peer_ep_group_id]
