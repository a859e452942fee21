description: A load balancer's counts of connections and bytes.
aliases: [load_balancer_stats]
path: /lbaas/loadbalancers/{lb_id}/stats
form: singleton
operations: [read]
key: stats
attributes:
  id: {type: string, access: read_only}
  lb_id: {type: string, place: path, access: create_only, required: true}
  active_connections: {type: int, access: read_only}
  bytes_in: {type: int, access: read_only}
  bytes_out: {type: int, access: read_only}
  request_errors: {type: int, access: read_only}
  total_connections: {type: int, access: read_only}
