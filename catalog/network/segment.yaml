typed_name: polystack_network_segment
description: One layer 2 part of a routed network.
verified: true
path: /segments
key: segment
list_key: segments
use: [description]
attributes:
  id: {type: string, access: read_only, description: The segment's id.}
  name: {type: string, filter: name, starts_empty: true, description: The segment's name.}
  network_id:
    type: string
    access: create_only
    required: true
    filter: network_id
    ref: network/network
    description: The network that it is a part of.
  network_type:
    type: string
    access: create_only
    required: true
    filter: network_type
    description: What carries it, such as `vlan`, `flat` or `geneve`.
  physical_network:
    type: string
    access: create_only
    filter: physical_network
    description: The physical network of a flat or VLAN segment.
  segmentation_id:
    type: int
    access: create_only
    filter: segmentation_id
    range: [0, 4294967295]
    description: Its VLAN or tunnel id.
  project_id:
    aliases: [tenant_id]
    type: string
    access: create_only
    never_returned: true
    ref: identity/project
    description: The project that it belongs to.
go:
  openstack_networking_segment_v2:
    only_in: "3.4"
    required: [network_id, network_type]
    optional: [name, description, physical_network]
    computed: [segmentation_id]
    read_only:
      - revision_number: {to: revision_number, type: number}
      - created_at: {to: created_at, type: string, time: go}
      - updated_at: {to: updated_at, type: string, time: go}
  data.openstack_networking_segment_v2:
    computed:
      - segment_id: id
      - name
      - description
      - network_id
      - network_type
      - physical_network
      - segmentation_id
      - revision_number: {to: revision_number, type: number}
    read_only:
      - created_at: {to: created_at, type: string, time: go}
      - updated_at: {to: updated_at, type: string, time: go}
