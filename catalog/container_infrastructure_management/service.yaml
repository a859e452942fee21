description: A Magnum process on one host.
path: /mservices
operations: [list]
list_key: mservices
attributes:
  id: {type: string, access: read_only}
  binary: {access: read_only}
  created_at: {type: string, access: read_only}
  disabled_reason: {access: read_only}
  host: {access: read_only}
  report_count: {access: read_only}
  state: {access: read_only}
  updated_at: {type: string, access: read_only}
