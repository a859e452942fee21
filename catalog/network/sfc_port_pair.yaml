typed_name: polystack_network_sfc_port_pair
description: The ingress and egress ports of one service function.
verified: true
path: /sfc/port_pairs
key: port_pair
list_key: port_pairs
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The port pair's id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The port pair's name.}
  ingress:
    type: string
    access: create_only
    required: true
    filter: ingress
    ref: network/port
    description: The port on which the function receives.
  egress:
    type: string
    access: create_only
    required: true
    filter: egress
    ref: network/port
    description: The port from which the function sends. It may be the same one.
  service_function_parameters:
    type: object
    access: create_only
    description: How the function takes packets.
    fields:
      correlation:
        type: string
        values: [mpls, nsh]
        only_values: true
        description: The chain header that it understands. Unset, none.
      weight: {type: int, range: [0, null], description: Its share of the group's traffic.}
