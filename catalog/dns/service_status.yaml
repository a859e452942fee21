description: The health of a Designate process.
path: /service_statuses
operations: [read, list]
list_key: service_statuses
attributes:
  id: {type: string, access: read_only}
  capabilities: {type: map, access: read_only}
  created_at: {type: string, access: read_only}
  heartbeated_at: {type: string, access: read_only}
  hostname: {access: read_only}
  links: {type: map, access: read_only}
  service_name: {access: read_only}
  stats: {type: map, access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
