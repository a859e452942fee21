typed_name: polystack_network_sfc_port_pair_group
description: Like service functions that share traffic.
verified: true
path: /sfc/port_pair_groups
key: port_pair_group
list_key: port_pair_groups
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The port pair group's id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The port pair group's name.}
  port_pairs:
    type: set
    items: string
    ref: network/sfc_port_pair
    starts_empty: true
    description: The functions among which traffic is spread.
  port_pair_group_parameters:
    type: object
    access: create_only
    description: How traffic is spread and recognised.
    fields:
      lb_fields: {type: list, items: string, description: "The header fields that choose a function, such as `ip_src`."}
      ppg_n_tuple_mapping:
        type: object
        description: Addresses and ports before and after a function that rewrites them.
  is_tap_enabled:
    wire: tap_enabled
    type: bool
    access: create_only
    description: Give the functions only a copy of the traffic.
