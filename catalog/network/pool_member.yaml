description: A member of a pool of Neutron's retired load balancer.
path: /lbaas/pools/{pool_id}/members
key: member
list_key: members
advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/member."}]
attributes:
  id: {type: string, access: read_only}
  pool_id: {type: string, place: path, access: create_only, required: true, ref: network/pool}
  address: {filter: address}
  is_admin_state_up: {wire: admin_state_up, type: bool, filter: admin_state_up}
  name: {type: string, filter: name}
  project_id: {aliases: [tenant_id], type: string, filter: project_id, ref: identity/project}
  protocol_port: {type: int, filter: protocol_port}
  subnet_id: {type: string, filter: subnet_id, ref: network/subnet}
  weight: {type: int, filter: weight}
