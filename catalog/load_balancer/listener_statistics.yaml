description: A listener's counts of connections and bytes.
aliases: [listener_stats]
path: /lbaas/listeners/{listener_id}/stats
form: singleton
operations: [read]
key: stats
attributes:
  id: {type: string, access: read_only}
  listener_id: {type: string, place: path, access: create_only, required: true, ref: load_balancer/listener}
  active_connections: {type: int, access: read_only}
  bytes_in: {type: int, access: read_only}
  bytes_out: {type: int, access: read_only}
  request_errors: {type: int, access: read_only}
  total_connections: {type: int, access: read_only}
