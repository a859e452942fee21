typed_name: polystack_network_sfc_port_pair_group
description: Like service functions that share traffic.
verified: true
path: /sfc/port_pair_groups
key: port_pair_group
list_key: port_pair_groups
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: Its name.}
  port_pairs: {type: set, items: string, ref: network/sfc_port_pair, starts_empty: true}
  port_pair_group_parameters:
    type: object
    access: create_only
    fields: {lb_fields: {type: list, items: string}, ppg_n_tuple_mapping: {type: object}}
  is_tap_enabled: {wire: tap_enabled, type: bool, access: create_only}
