description: The accelerators that a flavor or a port asks for.
path: /device_profiles
operations: [create, read, delete, list]
list_key: device_profiles
id: uuid
microversion: {preferred: "2.2"}
create: {body: ["{fields}"]}
read: {reply: device_profile}
attributes:
  id: {read: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  description: {type: string}
  groups: {type: list, required: true}
  name: {type: string, required: true}
  updated_at: {type: string, access: read_only}
  uuid: {type: string, access: read_only}
