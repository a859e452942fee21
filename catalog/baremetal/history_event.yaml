description: An event in a node's history, such as an error.
aliases: [history]
path: /nodes/{node_id}/history
operations: [read, list]
list_key: history
id: uuid
microversion: {preferred: "1.115"}
attributes:
  id: {wire: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  user: {access: read_only}
  severity: {access: read_only}
  event: {access: read_only}
  event_type: {access: read_only}
  conductor: {access: read_only}
  project: {access: read_only}
  state: {access: read_only}
  target_provision_state: {access: read_only}
  duration_seconds: {access: read_only}
  node_id: {type: string, place: path, access: create_only, required: true, ref: baremetal/node}
