description: Neutron's retired load balancer, which Octavia has replaced.
path: /lbaas/loadbalancers
key: loadbalancer
list_key: loadbalancers
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR]}
advice:
  - {status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/load_balancer."}
attributes:
  id: {type: string, access: read_only}
  description: {type: string, default: "", clear: "", filter: description}
  is_admin_state_up: {wire: admin_state_up, type: bool, filter: admin_state_up}
  listener_ids: {wire: listeners, type: set, access: read_only}
  name: {type: string, filter: name}
  operating_status: {type: string, access: read_only, follows: ["*"]}
  pool_ids: {wire: pools, type: set, access: read_only}
  project_id: {aliases: [tenant_id], type: string, filter: project_id, ref: identity/project}
  provider: {filter: provider}
  provisioning_status: {type: string, access: read_only, filter: provisioning_status, follows: ["*"]}
  vip_address: {filter: vip_address}
  vip_port_id: {type: string, ref: network/port}
  vip_subnet_id: {type: string, filter: vip_subnet_id, ref: network/subnet}
