description: A backend's pool, with its capacity.
path: /scheduler-stats/get_pools
operations: [list]
list_key: pools
id: name
list: {query: {detail: "true"}}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only}
  capabilities: {type: map, access: read_only}
