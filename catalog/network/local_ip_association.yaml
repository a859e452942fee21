description: A port that answers for a local IP.
path: /local_ips/{local_ip_id}/port_associations
operations: [create, delete, list]
key: port_association
list_key: port_associations
id: fixed_port_id
attributes:
  id: {read: fixed_port_id, type: string, access: read_only}
  fixed_port_id: {type: string, access: create_only, required: true, filter: fixed_port_id, ref: network/port}
  fixed_ip: {type: string, access: create_only, compare: [ip], filter: fixed_ip}
  host: {access: read_only, filter: host}
  local_ip_address: {access: read_only}
  local_ip_id: {type: string, place: path, access: create_only, required: true, ref: network/local_ip}
  project_id: {aliases: [tenant_id], type: string, access: create_only, never_returned: true, ref: identity/project}
