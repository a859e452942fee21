typed_name: polystack_network_sfc_port_chain
description: A sequence of service functions.
verified: true
path: /sfc/port_chains
key: port_chain
list_key: port_chains
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The port chain's id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The port chain's name.}
  port_pair_groups:
    type: list
    items: string
    required: true
    ref: network/sfc_port_pair_group
    refuses_null: true
    description: The service functions that traffic passes, in order.
  flow_classifiers:
    type: set
    items: string
    ref: network/sfc_flow_classifier
    starts_empty: true
    description: The traffic to send through it.
  chain_parameters:
    type: object
    access: create_only
    description: How the chain carries packets.
    fields:
      correlation:
        type: string
        values: [mpls, nsh]
        only_values: true
        description: The header that marks the chain's packets.
      symmetric: {type: bool, description: Send the answers back through it too.}
  chain_id: {type: int, access: read_only, description: The number that marks its packets.}
