description: An amphora's counts of connections and bytes.
path: /octavia/amphorae/{amphora_id}/stats
operations: [list]
list_key: amphora_stats
id: listener_id
attributes:
  id: {type: string, access: read_only}
  amphora_id: {type: string, place: path, access: create_only, required: true}
  listener_id: {type: string, access: read_only, ref: load_balancer/listener}
  load_balancer_id: {wire: loadbalancer_id, type: string, access: read_only, ref: load_balancer/load_balancer}
  active_connections: {type: int, access: read_only}
  bytes_in: {type: int, access: read_only}
  bytes_out: {type: int, access: read_only}
  request_errors: {type: int, access: read_only}
  total_connections: {type: int, access: read_only}
