description: A Cinder process on one host.
path: /os-services
operations: [list]
list_key: services
id: host
microversion: {preferred: "3.32"}
attributes:
  id: {type: string, access: read_only}
  active_backend_id: {access: read_only}
  availability_zone: {wire: zone, access: read_only}
  backend_state: {access: read_only}
  binary: {access: read_only, filter: binary}
  cluster: {access: read_only}
  disabled_reason: {access: read_only}
  host: {access: read_only, filter: host}
  is_frozen: {wire: frozen, type: bool, access: read_only}
  name: {type: string, access: read_only}
  replication_status: {type: string, access: read_only}
  state: {access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
