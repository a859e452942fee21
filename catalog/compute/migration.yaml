description: A migration, resize or evacuation of any server.
path: /os-migrations
operations: [list]
list_key: migrations
id: uuid
microversion: {preferred: "2.80"}
attributes:
  id: {read: uuid, type: string, access: read_only}
  created_at: {type: string, access: read_only}
  dest_compute: {access: read_only}
  dest_host: {access: read_only}
  dest_node: {access: read_only}
  migration_type: {access: read_only, filter: migration_type}
  new_flavor_id: {wire: new_instance_type_id, type: string, access: read_only, ref: compute/flavor}
  old_flavor_id: {wire: old_instance_type_id, type: string, access: read_only, ref: compute/flavor}
  project_id: {type: string, access: read_only, filter: project_id, ref: identity/project}
  server_id: {wire: instance_uuid, type: string, access: read_only, filter: instance_uuid, ref: compute/server}
  source_compute: {access: read_only, filter: source_compute}
  source_node: {access: read_only}
  status: {type: string, access: read_only, filter: status}
  updated_at: {type: string, access: read_only}
  user_id: {type: string, access: read_only, filter: user_id, ref: identity/user}
  uuid: {type: string, access: read_only}
