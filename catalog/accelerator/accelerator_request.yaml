description: A request for one accelerator, which Nova binds to a server.
path: /accelerator_requests
operations: [create, read, delete, list]
list_key: arqs
id: uuid
microversion: {preferred: "2.1"}
create: {reply: arqs.0}
attributes:
  id: {read: uuid, type: string, access: read_only}
  attach_handle_info: {access: read_only}
  attach_handle_type: {access: read_only}
  device_profile_name: {type: string, required: true}
  device_profile_group_id: {access: read_only}
  device_rp_uuid: {type: string, access: read_only}
  hostname: {access: read_only}
  instance_uuid: {type: string, access: read_only}
  project_id: {type: string, access: read_only, ref: identity/project}
  state: {access: read_only}
  uuid: {type: string, access: read_only}
