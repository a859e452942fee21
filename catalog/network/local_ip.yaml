typed_name: polystack_network_local_ip
description: An address that is answered on each compute host by a local port.
verified: true
path: /local_ips
key: local_ip
list_key: local_ips
use: [description, project, timestamps]
attributes:
  id: {type: string, access: read_only, description: The local ip's id.}
  ip_mode:
    type: string
    access: create_only
    default: translate
    filter: ip_mode
    values: [passthrough, translate]
    only_values: true
    description: Whether traffic is translated to the local port's address, or passed on as it is.
  local_ip_address:
    type: string
    access: create_only
    compare: [ip]
    filter: local_ip_address
    format: address
    description: The address. Unset, the port's, or a free one.
  local_port_id:
    type: string
    access: create_only
    filter: local_port_id
    ref: network/port
    description: An existing port that holds the address. Give this or `network_id`.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The local ip's name.}
  network_id:
    type: string
    access: create_only
    filter: network_id
    ref: network/network
    description: The network to make a port on. Give this or `local_port_id`.
  revision_number: {access: read_only, follows: ["*"], noise: true}
