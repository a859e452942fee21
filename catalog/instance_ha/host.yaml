typed_name: polystack_instance_ha_host
description: A compute host in a failover segment.
verified: true
path: /segments/{segment_id}/hosts
key: host
list_key: hosts
id: uuid
unique: [name]
attributes:
  # `id` is a row number, which no URL takes.
  id: {read: uuid, type: string, access: read_only, description: The host's id.}
  uuid: {type: string, access: read_only, description: The same as `id`.}
  segment_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: instance_ha/segment
    description: The segment to put it in.
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  name:
    type: string
    required: true
    refuses_null: true
    description: The host's name, as Nova's compute service has it.
  type:
    type: string
    required: true
    filter: type
    refuses_null: true
    description: A label for the kind of host, such as `COMPUTE`.
  control_attributes:
    type: string
    required: true
    refuses_null: true
    description: A note on how the host is controlled, such as `SSH`.
  on_maintenance:
    type: bool
    default: false
    clear: false
    filter: on_maintenance
    description: Ignore reports of its failure.
  reserved:
    type: bool
    default: false
    clear: false
    filter: reserved
    description: Keep it free for the servers of a failed host.
  failover_segment_id:
    type: string
    access: read_only
    filter: failover_segment_id
    ref: instance_ha/segment
    description: The segment that it is in.
