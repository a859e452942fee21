typed_name: polystack_network_segment_range
description: The VLAN or tunnel ids that project networks are given.
verified: true
path: /network_segment_ranges
key: network_segment_range
list_key: network_segment_ranges
use: [project, tags]
attributes:
  id: {type: string, access: read_only, description: The range's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The range's name.}
  default:
    type: bool
    access: read_only
    filter: default
    description: Whether it comes from Neutron's configuration file.
  shared:
    type: bool
    access: create_only
    default: true
    filter: shared
    description: Whether all projects draw from it. Otherwise only `project_id` does.
  network_type:
    type: string
    access: create_only
    filter: network_type
    values: [geneve, gre, vlan, vxlan]
    only_values: true
    description: The kind of segment that the ids are for.
  physical_network: {type: string, access: create_only, description: The physical network of a VLAN range.}
  minimum:
    type: int
    required: true
    filter: minimum
    refuses_null: true
    range: [1, 4294967295]
    description: The first id.
    checks: [{when: {minimum: {above: "{maximum}"}, maximum: "*"}, message: It is above `maximum`.}]
  maximum:
    type: int
    required: true
    filter: maximum
    refuses_null: true
    range: [1, 4294967295]
    description: The last id.
  used: {type: map, items: string, access: read_only, description: The project that has each id in use.}
  # Every free segmentation id, which may be millions.
  available: {type: list, items: int, access: read_only, follows: [minimum, maximum], noise: true}
