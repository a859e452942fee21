typed_name: polystack_instance_ha_segment
description: Compute hosts among which servers are recovered.
verified: true
path: /segments
key: segment
list_key: segments
id: uuid
microversion: {preferred: "1.2"}
unique: [name]
attributes:
  # `id` is a row number, which no URL takes.
  id: {read: uuid, type: string, access: read_only, description: The segment's id.}
  uuid: {type: string, access: read_only, description: The same as `id`.}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  name: {type: string, required: true, refuses_null: true, description: The segment's name.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  recovery_method:
    type: string
    required: true
    filter: recovery_method
    refuses_null: true
    description: Where servers go, which is `auto`, `reserved_host`, `auto_priority` or `rh_priority`.
  service_type:
    type: string
    required: true
    filter: service_type
    refuses_null: true
    description: A label for its hosts' service, such as `COMPUTE`.
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    since: "1.2"
    description: Set `false` to disable it.
