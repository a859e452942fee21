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
  id: {read: uuid, type: string, access: read_only, description: Its id.}
  uuid: {type: string, access: read_only}
  segment_id: {type: string, place: path, access: create_only, required: true, ref: instance_ha/segment}
  created_at: {type: string, access: read_only, description: When it was created.}
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  name: {type: string, required: true, refuses_null: true, description: Its name.}
  type: {type: string, required: true, filter: type, refuses_null: true}
  control_attributes: {type: string, required: true, refuses_null: true}
  on_maintenance: {type: bool, default: false, clear: false, filter: on_maintenance}
  reserved: {type: bool, default: false, clear: false, filter: reserved}
  failover_segment_id: {type: string, access: read_only, filter: failover_segment_id, ref: instance_ha/segment}
