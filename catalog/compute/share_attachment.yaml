description: Attaches a Manila share to a server.
aliases: [share_mapping]
path: /servers/{server_id}/shares
operations: [create, read, delete, list]
key: share
list_key: shares
id: share_id
microversion: {minimum: "2.97", preferred: "2.97"}
status: {ready: [inactive, active], failed: [error]}
queue_under: [server_id]
attributes:
  id: {read: share_id, type: string, access: read_only}
  export_location: {access: read_only}
  server_id: {type: string, place: path, access: create_only, required: true, ref: compute/server}
  share_id: {type: string, required: true, ref: shared_file_system/share}
  share_proto: {access: read_only}
  status: {type: string, access: read_only}
  tag: {type: string}
  uuid: {type: string, access: read_only}
