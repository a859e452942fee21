description: An endpoint that matches an endpoint group.
path: /OS-EP-FILTER/endpoint_groups/{endpoint_group_id}/endpoints
operations: [list]
key: endpoint
list_key: endpoints
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  endpoint_group_id: {type: string, place: path, access: create_only, required: true, ref: identity/endpoint_group}
  interface: {access: read_only, filter: interface}
  is_enabled: {wire: enabled, type: bool, access: read_only}
  links: {access: read_only}
  region_id: {type: string, access: read_only, filter: region_id, ref: identity/region}
  service_id: {type: string, access: read_only, filter: service_id, ref: identity/service}
  url: {access: read_only}
