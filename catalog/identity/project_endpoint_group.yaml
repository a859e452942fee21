description: An endpoint group in a project's catalog.
path: /OS-EP-FILTER/projects/{project_id}/endpoint_groups
operations: [list]
key: endpoint_group
list_key: endpoint_groups
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  project_id: {type: string, place: path, access: create_only, ref: identity/project, defaults_to: current_project_id}
  description: {type: string, access: read_only}
  filters: {access: read_only}
  links: {access: read_only}
  name: {type: string, access: read_only, filter: name}
