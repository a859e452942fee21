description: A driver that load balancers can use.
path: /lbaas/providers
operations: [list]
list_key: providers
id: name
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  description: {type: string, access: read_only, filter: description}
