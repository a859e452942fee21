typed_name: polystack_network_tap_mirror
description: Copies a port's traffic into a tunnel.
verified: true
path: /taas/tap_mirrors
key: tap_mirror
list_key: tap_mirrors
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The tap mirror's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The tap mirror's name.}
  port_id:
    type: string
    access: create_only
    required: true
    filter: port_id
    ref: network/port
    description: The port whose traffic to copy.
  directions:
    type: object
    access: create_only
    required: true
    description: The tunnel id for each direction to copy, under the keys `IN` and `OUT`.
  remote_ip:
    type: string
    access: create_only
    compare: [ip]
    filter: remote_ip
    format: address
    description: The address at the tunnel's far end.
  mirror_type:
    type: string
    access: create_only
    required: true
    values: [erspanv1, gre, lport]
    only_values: true
    description: What carries the copies.
  remote_port_id:
    type: string
    access: create_only
    ref: network/port
    description: The port that gets the copies, for `lport`.
go:
  openstack_taas_tap_mirror_v2:
    only_in: "3.4"
    required:
      - port_id
      - mirror_type
      - remote_ip
      - directions: {type: list, max: 1, optional: [in: {to: IN, type: number}, out: {to: OUT, type: number}]}
    optional: [name, description]
    computed: [tenant_id]
    read_only: [project_id]
