description: A job that Glance runs in the background, such as an import.
path: /tasks
operations: [create, read, list]
list_key: tasks
status: {ready: [success], failed: [failure], reason: message}
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  expires_at: {type: string, access: read_only}
  input: {type: object, required: true}
  message: {access: read_only, repeats_input: true}
  owner_id: {wire: owner, access: read_only}
  result: {access: read_only}
  schema: {access: read_only}
  status: {type: string, access: read_only, filter: status}
  type: {type: string, required: true, filter: type, values: [api_image_import, import, location_import]}
  updated_at: {type: string, access: read_only}
