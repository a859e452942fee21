description: A backend in which Glance stores images.
path: /info/stores
operations: [list]
list_key: stores
attributes:
  id: {type: string, access: read_only}
  description: {type: string, access: read_only}
  is_default: {wire: default, type: bool, access: read_only}
  properties: {type: map, access: read_only}
