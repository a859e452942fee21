description: A pool of Neutron's retired load balancer.
path: /lbaas/pools
key: pool
list_key: pools
advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/pool."}]
attributes:
  id: {type: string, access: read_only}
  description: {type: string, default: "", clear: "", filter: description}
  health_monitor_id: {wire: healthmonitor_id, type: string, ref: network/health_monitor}
  health_monitor_ids: {wire: health_monitors, type: set, items: string, access: read_only, ref: network/health_monitor}
  health_monitor_status: {type: list, access: read_only, follows: ["*"]}
  is_admin_state_up: {wire: admin_state_up, type: bool, filter: admin_state_up}
  lb_algorithm: {filter: lb_algorithm}
  listener_ids: {wire: listeners, type: set, access: read_only}
  listener_id: {type: string, filter: listener_id, ref: network/listener}
  load_balancer_ids: {wire: loadbalancers, type: set, access: read_only}
  load_balancer_id: {wire: loadbalancer_id, type: string, filter: loadbalancer_id, ref: network/load_balancer}
  member_ids: {wire: members, type: list, access: read_only}
  name: {type: string, filter: name}
  project_id: {aliases: [tenant_id], type: string, filter: project_id, ref: identity/project}
  protocol: {filter: protocol}
  provider: {filter: provider}
  status: {type: string, access: read_only, follows: ["*"]}
  status_description: {access: read_only, follows: ["*"]}
  subnet_id: {type: string, filter: subnet_id, ref: network/subnet}
  session_persistence: {}
  virtual_ip_id: {wire: vip_id, type: string, filter: virtual_ip_id}
