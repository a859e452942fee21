description: A project whose catalog has an endpoint.
path: /OS-EP-FILTER/endpoints/{endpoint_id}/projects
operations: [list]
key: project
list_key: projects
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  endpoint_id: {type: string, place: path, access: create_only, required: true, ref: identity/endpoint}
  description: {type: string, access: read_only}
  domain_id: {type: string, access: read_only, filter: domain_id, ref: identity/domain}
  is_domain: {type: bool, access: read_only, filter: is_domain}
  is_enabled: {wire: enabled, type: bool, access: read_only, filter: enabled}
  options: {type: map, access: read_only, merges: true}
  parent_id: {access: read_only, filter: parent_id}
  links: {access: read_only}
  name: {type: string, access: read_only, filter: name}
  tags: {type: set, items: string, access: read_only}
