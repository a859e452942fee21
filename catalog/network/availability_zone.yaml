description: A zone in which networks or routers can be placed.
path: /availability_zones
operations: [list]
key: availability_zone
list_key: availability_zones
id: name
attributes:
  id: {read: name, type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  resource: {access: read_only, filter: resource}
  state: {access: read_only}
