# A service stays PENDING_CREATE until it has a connection, and that until its peer answers: neither is waited for.
typed_name: polystack_network_vpn_ipsec_site_connection
description: An IPsec tunnel to another site.
verified: true
path: /vpn/ipsec-site-connections
key: ipsec_site_connection
list_key: ipsec_site_connections
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  auth_mode: {type: string, access: read_only, filter: auth_mode}
  dpd:
    type: object
    refuses_null: true
    fields:
      interval: {type: int}
      timeout: {type: int}
      action: {type: string, values: [hold, clear, restart, restart-by-peer, disabled]}
    default: {action: hold, interval: 30, timeout: 120}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: False turns it off.
  ikepolicy_id: {type: string, access: create_only, required: true, filter: ikepolicy_id, ref: network/vpn_ike_policy}
  initiator:
    type: string
    default: bi-directional
    clear: bi-directional
    filter: initiator
    values: [bi-directional, response-only]
  ipsecpolicy_id:
    type: string
    access: create_only
    required: true
    filter: ipsecpolicy_id
    ref: network/vpn_ipsec_policy
  local_ep_group_id: {type: string, filter: local_ep_group_id, ref: network/vpn_endpoint_group}
  peer_address: {type: string, required: true, filter: peer_address, refuses_null: true}
  local_id: {type: string, default: "", clear: "", filter: local_id, starts_empty: true}
  mtu: {type: int, default: 1500, clear: 1500, filter: mtu, refuses_null: true}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  peer_id: {type: string, required: true, filter: peer_id, refuses_null: true}
  peer_cidrs: {type: set, items: string, compare: [ip], takes_one: true}
  psk: {type: string, required: true, secret: true, refuses_null: true}
  peer_ep_group_id: {type: string, filter: peer_ep_group_id, ref: network/vpn_endpoint_group}
  route_mode: {type: string, access: read_only, filter: route_mode}
  status: {type: string, access: read_only, filter: status, follows: ["*"], description: Its present status.}
  vpnservice_id: {type: string, access: create_only, required: true, filter: vpnservice_id, ref: network/vpn_service}
export: {}
go:
  openstack_vpnaas_site_connection_v2: {}
law_exceptions:
  needed:
    Neutron wants both endpoint groups: [local_ep_group_id, peer_ep_group_id]
