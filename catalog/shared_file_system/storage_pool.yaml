description: A backend's pool, with its capacity.
path: /scheduler-stats/pools
operations: [list]
list_key: pools
id: name
list: {path: /scheduler-stats/pools/detail}
attributes:
  id: {read: name, type: string, access: read_only}
  backend: {type: string, access: read_only, filter: backend}
  host: {type: string, access: read_only, filter: host}
  pool: {type: string, access: read_only, filter: pool}
  capabilities: {type: map, access: read_only}
  name: {type: string, access: read_only}
