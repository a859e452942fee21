description: Cinder's explanation of an operation that failed in the background.
path: /messages
operations: [read, list]
key: message
list_key: messages
microversion: {minimum: "3.3"}
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  event_id: {type: string, access: read_only}
  guaranteed_until: {type: string, access: read_only}
  message_level: {type: string, access: read_only}
  request_id: {type: string, access: read_only}
  resource_type: {type: string, access: read_only}
  resource_uuid: {type: string, access: read_only}
  user_message: {type: string, access: read_only}
