typed_name: polystack_network_sfc_port_chain
description: A sequence of service functions.
verified: true
path: /sfc/port_chains
key: port_chain
list_key: port_chains
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: Its name.}
  port_pair_groups: {type: list, items: string, required: true, ref: network/sfc_port_pair_group, refuses_null: true}
  flow_classifiers: {type: set, items: string, ref: network/sfc_flow_classifier, starts_empty: true}
  chain_parameters:
    type: object
    access: create_only
    fields: {correlation: {type: string, values: [mpls, nsh], only_values: true}, symmetric: {type: bool}}
  chain_id: {type: int, access: read_only}
