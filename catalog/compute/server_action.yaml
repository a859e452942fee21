description: An entry in the log of what was done to a server.
path: /servers/{server_id}/os-instance-actions
operations: [read, list]
key: instanceAction
list_key: instanceActions
id: request_id
microversion: {preferred: "2.84"}
attributes:
  id: {read: request_id, type: string, access: read_only}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
  action: {access: read_only}
  request_id: {access: read_only}
  user_id: {type: string, access: read_only, ref: identity/user}
  project_id: {type: string, access: read_only, ref: identity/project}
  start_time: {access: read_only}
  message: {access: read_only}
  events: {type: list, access: read_only}
