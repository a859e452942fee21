typed_name: polystack_block_storage_qos_association
description: Applies QoS specifications to a volume type.
verified: true
path: /qos-specs/{qos_spec_id}/associations
form: link
operations: [create, delete, list]
list_key: qos_associations
keys: [qos_spec_id, volume_type_id]
create: {method: GET, path: "/qos-specs/{qos_spec_id}/associate", query: {vol_type_id: "{volume_type_id}"}, body: false}
delete: {method: GET, path: "/qos-specs/{qos_spec_id}/disassociate", query: {vol_type_id: "{volume_type_id}"}}
belongs_to: nobody
attributes:
  qos_spec_id:
    type: string
    place: path
    required: true
    ref: block_storage/qos_spec
    description: The limits to apply.
  volume_type_id:
    wire: id
    type: string
    required: true
    ref: block_storage/type
    name_argument: volume_type_name
    description: The type whose volumes get them.
go:
  openstack_blockstorage_qos_association_v3:
    id: "{qos_spec_id}/{volume_type_id}"
    required: [qos_id: qos_spec_id, volume_type_id]
    parents: {qos_spec_id: "{qos_id}", volume_type_id: "{volume_type_id}"}
    only_in: "3.4"
