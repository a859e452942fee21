description: What consumers hold of one resource provider.
path: /resource_providers/{resource_provider_id}/allocations
operations: [list]
list_key: allocations
id: consumer_id
belongs_to: nobody
attributes:
  id: {read: consumer_id, type: string, access: read_only}
  resource_provider_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: placement/resource_provider
  consumer_id: {access: read_only}
  resource_provider_generation: {type: int, access: read_only}
  consumer_generation: {type: int, access: read_only}
  resources: {type: map, access: read_only}
