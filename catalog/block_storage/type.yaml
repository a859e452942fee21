typed_name: polystack_block_storage_volume_type
description: A kind of volume, which chooses a backend and its features.
verified: true
aliases: [volume_type]
path: /types
key: volume_type
list_key: volume_types
list: {query: {is_public: None}}
unique: [name]
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The volume type's id.}
  extra_specs:
    type: map
    items: string
    starts_empty: true
    description: Settings for the scheduler and the driver, such as `volume_backend_name`.
    via:
      inline_on_create: true
      set: [{path: "/types/{id}/extra_specs", body: {extra_specs: "{value}"}}]
      remove: {method: DELETE, path: "/types/{id}/extra_specs/{item}"}
  is_public:
    create_wire: os-volume-type-access:is_public
    aliases: ["os-volume-type-access:is_public"]
    type: bool
    default: true
    clear: true
    description: Whether all projects may use it.
  name: {type: string, required: true, refuses_null: true, description: The volume type's name.}
  qos_specs_id: {type: string, access: read_only, description: The QoS specifications that apply to its volumes.}
go:
  openstack_blockstorage_volume_type_v3:
    required: [name]
    computed: [description, is_public, extra_specs]
    only_in: "3.4"
