description: A health monitor of Neutron's retired load balancer.
path: /lbaas/healthmonitors
key: healthmonitor
list_key: healthmonitors
advice:
  - {status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/health_monitor."}
attributes:
  id: {type: string, access: read_only}
  delay: {filter: delay}
  expected_codes: {filter: expected_codes}
  http_method: {filter: http_method}
  is_admin_state_up: {wire: admin_state_up, type: bool, filter: admin_state_up}
  max_retries: {filter: max_retries}
  name: {type: string}
  pool_ids: {wire: pools, type: set, access: read_only}
  pool_id: {type: string, ref: network/pool}
  project_id: {aliases: [tenant_id], type: string, filter: project_id, ref: identity/project}
  timeout: {filter: timeout}
  type: {filter: type}
  url_path: {filter: url_path}
