typed_name: polystack_block_storage_group_type
description: A kind of volume group.
verified: true
path: /group_types
key: group_type
list_key: group_types
microversion: {minimum: "3.11", preferred: "3.11"}
list: {query: {is_public: None}}
unique: [name]
belongs_to: nobody
use: [description]
attributes:
  id: {type: string, access: read_only, description: The group type's id.}
  group_specs:
    type: map
    items: string
    starts_empty: true
    description: Settings for the scheduler and the driver, such as `consistent_group_snapshot_enabled`.
    via:
      inline_on_create: true
      set: [{path: "/group_types/{id}/group_specs", body: {group_specs: "{value}"}}]
      remove: {method: DELETE, path: "/group_types/{id}/group_specs/{item}"}
  is_public: {type: bool, default: true, clear: true, description: Whether all projects may use it.}
  name: {type: string, required: true, refuses_null: true, description: The group type's name.}
