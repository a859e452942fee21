description: A Watcher process on one host.
path: /services
operations: [read, list]
list_key: services
attributes:
  id: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  deleted_at: {type: string, access: read_only}
  host: {access: read_only}
  last_seen_up: {access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only}
  status: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
