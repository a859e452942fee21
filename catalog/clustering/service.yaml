description: A Senlin process on one host.
path: /services
operations: [list]
key: service
list_key: services
attributes:
  id: {type: string, access: read_only}
  status: {type: string, access: read_only}
  state: {access: read_only}
  binary: {access: read_only}
  disabled_reason: {access: read_only}
  host: {access: read_only}
  updated_at: {type: string, access: read_only}
