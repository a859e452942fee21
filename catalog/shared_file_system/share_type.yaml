typed_name: polystack_shared_file_system_share_type
description: A kind of share, which chooses a backend and its features.
verified: true
path: /types
key: share_type
list_key: share_types
microversion: {minimum: "2.7", preferred: "2.50"}
update: {since: "2.50"}
list: {query: {is_public: all}}
unique: [name]
unlisted: {is_public: all}
attributes:
  id: {type: string, access: read_only, description: The share type's id.}
  description:
    type: string
    clear: ""
    since: "2.41"
    starts_empty: true
    description: A description in your own words.
  extra_specs:
    type: map
    items: string
    required: true
    refuses_null: true
    description: Settings for the scheduler and the driver. They must include `driver_handles_share_servers`.
    via:
      inline_on_create: true
      set: [{path: "/types/{id}/extra_specs", body: {extra_specs: "{value}"}}]
      remove: {method: DELETE, path: "/types/{id}/extra_specs/{item}", body: false}
  is_default: {type: bool, access: read_only, description: Whether it is used when no type is named.}
  is_public:
    wire: "share_type_access:is_public"
    type: bool
    default: true
    clear: true
    description: Whether all projects may use it.
  required_extra_specs: {type: map, access: read_only, noise: true}
  name: {type: string, required: true, refuses_null: true, description: The share type's name.}
