description: A virtual machine that runs a load balancer.
path: /octavia/amphorae
operations: [read, list]
key: amphora
list_key: amphorae
attributes:
  id: {type: string, access: read_only}
  loadbalancer_id: {type: string, access: read_only, filter: loadbalancer_id, ref: load_balancer/load_balancer}
  compute_id: {access: read_only, filter: compute_id}
  lb_network_ip: {access: read_only, filter: lb_network_ip}
  vrrp_ip: {access: read_only, filter: vrrp_ip}
  ha_ip: {access: read_only, filter: ha_ip}
  vrrp_port_id: {type: string, access: read_only, filter: vrrp_port_id, ref: network/port}
  ha_port_id: {type: string, access: read_only, filter: ha_port_id, ref: network/port}
  cert_expiration: {access: read_only, filter: cert_expiration}
  cert_busy: {access: read_only, filter: cert_busy}
  role: {access: read_only, filter: role}
  status: {type: string, access: read_only, filter: status}
  vrrp_interface: {access: read_only}
  vrrp_id: {access: read_only, filter: vrrp_id}
  vrrp_priority: {access: read_only}
  cached_zone: {access: read_only}
  created_at: {type: string, access: read_only, filter: created_at}
  updated_at: {type: string, access: read_only, filter: updated_at}
  image_id: {type: string, access: read_only, ref: image/image}
  compute_flavor: {access: read_only}
