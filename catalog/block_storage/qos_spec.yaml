typed_name: polystack_block_storage_qos_spec
description: Limits on throughput and operations, for volume types.
verified: true
path: /qos-specs
key: qos_specs
list_key: qos_specs
unique: [name]
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The specification's id.}
  consumer:
    type: string
    default: back-end
    clear: back-end
    values: [back-end, front-end, both]
    description: Whether the hypervisor (`front-end`) or the storage (`back-end`) enforces the limits.
  name: {type: string, access: create_only, required: true, max_length: 255, description: The specification's name.}
  specs:
    type: map
    items: string
    starts_empty: true
    description: The limits, such as `total_iops_sec` or `read_bytes_sec`.
    via:
      set: [{method: PUT, body: {qos_specs: "{value}"}}]
      remove: {method: PUT, path: "/qos-specs/{id}/delete_keys", body: {keys: "{items}"}}
go:
  openstack_blockstorage_qos_v3:
    required: [name]
    computed: [consumer]
    optional: [specs]
    only_in: "3.4"
