description: A kind of resource that metadata definitions can be for.
path: /metadefs/resource_types
operations: [list]
list_key: resource_types
id: name
attributes:
  id: {read: name, type: string, access: read_only}
  name: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
