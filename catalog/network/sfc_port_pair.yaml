typed_name: polystack_network_sfc_port_pair
description: The ingress and egress ports of one service function.
verified: true
path: /sfc/port_pairs
key: port_pair
list_key: port_pairs
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: Its name.}
  ingress: {type: string, access: create_only, required: true, filter: ingress, ref: network/port}
  egress: {type: string, access: create_only, required: true, filter: egress, ref: network/port}
  service_function_parameters:
    type: object
    access: create_only
    fields: {correlation: {type: string, values: [mpls, nsh], only_values: true}, weight: {type: int, range: [0, null]}}
