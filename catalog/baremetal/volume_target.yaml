typed_name: polystack_baremetal_volume_target
description: A remote volume that a bare metal node attaches or boots from.
verified: true
path: /volume/targets
list_key: targets
id: uuid
microversion: {minimum: "1.32", preferred: "1.32"}
update: {method: PATCH}
list: {query: {detail: "true"}}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The volume target's id.}
  boot_index:
    type: int
    required: true
    refuses_null: true
    description: Its place in the boot order. The node boots from 0.
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  node_id:
    wire: node_uuid
    type: string
    required: true
    ref: baremetal/node
    refuses_null: true
    description: The node that attaches it.
  properties:
    type: map
    secret_keys: true
    starts_empty: true
    description: How to reach the volume, such as its target and LUN.
  volume_id:
    type: string
    required: true
    ref: block_storage/volume
    refuses_null: true
    must_exist: []
    description: The volume to attach.
  volume_type:
    type: string
    required: true
    refuses_null: true
    description: The protocol, such as `iscsi` or `fibre_channel`.
