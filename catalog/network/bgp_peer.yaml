typed_name: polystack_network_bgp_peer
description: A router with which BGP speakers exchange routes.
verified: true
path: /bgp-peers
key: bgp_peer
list_key: bgp_peers
use: [project]
attributes:
  id: {type: string, access: read_only, description: The BGP peer's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The BGP peer's name.}
  auth_type:
    type: string
    access: create_only
    required: true
    values: [md5, none]
    only_values: true
    description: Whether the session is signed with `password`.
  remote_as:
    type: int
    access: create_only
    required: true
    range: [1, 4294967295]
    description: The peer's autonomous system number.
  peer_ip:
    type: string
    access: create_only
    required: true
    compare: [ip]
    filter: peer_ip
    format: address
    description: The peer's IP address.
  password: {type: string, never_returned: true, secret: true, description: The secret for `md5`.}
go:
  openstack_networking_bgp_peer_v2:
    only_in: "3.4"
    timeouts: [delete]
    required: [remote_as, peer_ip]
    optional: [name, auth_type: {default: none}, password]
    computed: [tenant_id]
  data.openstack_networking_bgp_peer_v2:
    optional: [peer_id: {to: id, unread: true}, name]
    read_only: [auth_type, peer_ip, remote_as, tenant_id]
law_exceptions:
  needed:
    Neutron wants one for a peer that authenticates: [password]
