description: Manila's explanation of an operation that failed in the background.
path: /messages
operations: [read, delete, list]
key: message
list_key: messages
microversion: {minimum: "2.37", preferred: "2.37"}
attributes:
  id: {type: string, access: read_only}
  action_id: {type: string, access: read_only, filter: action_id}
  created_at: {type: string, access: read_only}
  detail_id: {type: string, access: read_only, filter: detail_id}
  expires_at: {type: string, access: read_only}
  message_level: {type: string, access: read_only, filter: message_level}
  project_id: {type: string, access: read_only, filter: project_id, ref: identity/project}
  request_id: {type: string, access: read_only, filter: request_id}
  resource_id: {type: string, access: read_only, filter: resource_id}
  resource_type: {type: string, access: read_only, filter: resource_type}
  user_message: {type: string, access: read_only}
