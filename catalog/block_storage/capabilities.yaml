description: What a storage backend can do.
path: /capabilities/{host}
form: singleton
operations: [read]
attributes:
  id: {type: string, access: read_only}
  description: {type: string, access: read_only}
  display_name: {access: read_only}
  driver_version: {access: read_only}
  namespace: {access: read_only}
  pool_name: {access: read_only}
  properties: {type: map, access: read_only}
  replication_targets: {type: list, access: read_only}
  storage_protocol: {access: read_only}
  vendor_name: {access: read_only}
  visibility: {access: read_only}
  volume_backend_name: {access: read_only}
  host: {type: string, place: path, required: true}
