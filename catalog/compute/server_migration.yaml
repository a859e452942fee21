description: A live migration of a server that is under way.
path: /servers/{server_id}/migrations
operations: [read, list]
key: migration
list_key: migrations
microversion: {minimum: "2.22", preferred: "2.80"}
attributes:
  id: {read: uuid, type: string, access: read_only}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
  created_at: {type: string, access: read_only}
  dest_host: {access: read_only}
  dest_compute: {access: read_only}
  dest_node: {access: read_only}
  disk_processed_bytes: {access: read_only}
  disk_remaining_bytes: {access: read_only}
  disk_total_bytes: {access: read_only}
  memory_processed_bytes: {access: read_only}
  memory_remaining_bytes: {access: read_only}
  memory_total_bytes: {access: read_only}
  project_id: {type: string, access: read_only, ref: identity/project}
  server_uuid: {type: string, access: read_only}
  source_compute: {access: read_only}
  source_node: {access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  user_id: {type: string, access: read_only, ref: identity/user}
  uuid: {type: string, access: read_only}
