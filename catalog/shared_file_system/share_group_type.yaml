typed_name: polystack_shared_file_system_share_group_type
description: A kind of share group.
verified: true
path: /share-group-types
operations: [create, read, delete, list]
key: share_group_type
list_key: share_group_types
microversion: {minimum: "2.31", preferred: "2.55"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
list: {query: {is_public: all}}
unique: [name]
attributes:
  id: {type: string, access: read_only, description: The share group type's id.}
  name: {type: string, required: true, max_length: 255, description: The share group type's name.}
  is_public: {type: bool, default: true, description: Whether all projects may use it.}
  is_default: {type: bool, access: read_only, description: Whether it is used when no type is named.}
  share_types:
    type: set
    items: string
    required: true
    ref: shared_file_system/share_type
    takes_name: true
    description: The share types that such groups may hold.
  group_specs:
    type: map
    items: string
    starts_empty: true
    description: Settings for the scheduler, such as `consistent_snapshot_support`.
    via:
      inline_on_create: true
      set: [{path: "/share-group-types/{id}/group-specs", body: {group_specs: "{value}"}}]
      remove: {method: DELETE, path: "/share-group-types/{id}/group-specs/{item}", body: false}
