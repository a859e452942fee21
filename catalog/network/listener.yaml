description: A listener of Neutron's retired load balancer.
path: /lbaas/listeners
key: listener
list_key: listeners
advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/listener."}]
attributes:
  id: {type: string, access: read_only}
  connection_limit: {filter: connection_limit}
  default_pool_id: {type: string, filter: default_pool_id, ref: network/pool}
  default_tls_container_ref: {filter: default_tls_container_ref}
  description: {type: string, default: "", clear: "", filter: description}
  is_admin_state_up: {wire: admin_state_up, type: bool, filter: admin_state_up}
  load_balancer_ids: {wire: loadbalancers, type: set, access: read_only}
  load_balancer_id: {wire: loadbalancer_id, type: string, ref: network/load_balancer}
  name: {type: string, filter: name}
  project_id: {aliases: [tenant_id], type: string, filter: project_id, ref: identity/project}
  protocol: {filter: protocol}
  protocol_port: {filter: protocol_port}
  sni_container_refs: {}
