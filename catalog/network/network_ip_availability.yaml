description: How many of a network's addresses are in use.
path: /network-ip-availabilities
operations: [read, list]
key: network_ip_availability
list_key: network_ip_availabilities
id: network_id
name: network_name
attributes:
  id: {read: network_id, type: string, access: read_only}
  network_id: {type: string, access: read_only, filter: network_id, ref: network/network}
  network_name: {access: read_only, filter: network_name}
  subnet_ip_availability: {type: list, access: read_only}
  project_id: {aliases: [tenant_id], type: string, access: read_only, filter: project_id, ref: identity/project}
  total_ips: {type: int, access: read_only}
  used_ips: {type: int, access: read_only}
  ip_availability_details: {type: map, access: read_only}
  ip_version: {access: read_only, never_returned: true}
