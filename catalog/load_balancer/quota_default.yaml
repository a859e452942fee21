description: The default load balancer quotas.
path: /lbaas/quotas/defaults
form: singleton
operations: [read]
key: quota
list_key: quotas
id: project_id
attributes:
  id: {read: project_id, type: string, access: read_only}
  load_balancers: {wire: load_balancer, type: int, access: read_only}
  listeners: {wire: listener, type: int, access: read_only}
  pools: {wire: pool, type: int, access: read_only}
  health_monitors: {wire: health_monitor, type: int, access: read_only}
  members: {wire: member, type: int, access: read_only}
  project_id: {type: string, access: read_only, ref: identity/project}
