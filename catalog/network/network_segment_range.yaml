typed_name: polystack_network_segment_range
description: The VLAN or tunnel ids that project networks are given.
verified: true
path: /network_segment_ranges
key: network_segment_range
list_key: network_segment_ranges
use: [project, tags]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  default: {type: bool, access: read_only, filter: default}
  shared: {type: bool, access: create_only, default: true, filter: shared}
  network_type:
    type: string
    access: create_only
    filter: network_type
    values: [geneve, gre, vlan, vxlan]
    only_values: true
  physical_network: {type: string, access: create_only}
  minimum:
    type: int
    required: true
    filter: minimum
    refuses_null: true
    range: [1, 4294967295]
    checks: [{when: {minimum: {above: "{maximum}"}, maximum: "*"}, message: It is above `maximum`.}]
  maximum: {type: int, required: true, filter: maximum, refuses_null: true, range: [1, 4294967295]}
  used: {type: map, items: string, access: read_only}
  # Every free segmentation id, which may be millions.
  available: {type: list, items: int, access: read_only, follows: [minimum, maximum], noise: true}
