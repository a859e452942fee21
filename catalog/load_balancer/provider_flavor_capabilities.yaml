description: A setting that a provider's flavor profiles can have.
path: /lbaas/providers/{provider}/flavor_capabilities
operations: [list]
list_key: flavor_capabilities
id: name
attributes:
  id: {type: string, access: read_only}
  provider: {type: string, place: path, access: create_only, required: true}
  name: {type: string, access: read_only, filter: name}
  description: {type: string, access: read_only, filter: description}
