description: Cinder services that share a backend.
path: /clusters
operations: [read, list]
key: cluster
list_key: clusters
id: name
microversion: {minimum: "3.7", preferred: "3.26"}
list: {path: /clusters/detail}
attributes:
  id: {read: name, type: string, access: read_only}
  active_backend_id: {access: read_only, filter: active_backend_id}
  binary: {access: read_only, filter: binary}
  created_at: {type: string, access: read_only}
  disabled_reason: {access: read_only}
  frozen: {type: bool, access: read_only, filter: frozen}
  last_heartbeat: {access: read_only}
  name: {type: string, access: read_only, filter: name}
  num_down_hosts: {type: int, access: read_only, filter: num_down_hosts}
  num_hosts: {type: int, access: read_only, filter: num_hosts}
  replication_status: {type: string, access: read_only, filter: replication_status}
  state: {access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
