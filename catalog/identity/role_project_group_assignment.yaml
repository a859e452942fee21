description: A role that a group has on a project.
path: /projects/{project_id}/groups/{group_id}/roles
operations: [list]
key: role
list_key: roles
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only}
  links: {access: read_only}
  project_id: {type: string, place: path, access: create_only, required: true, ref: identity/project}
  group_id: {type: string, place: path, access: create_only, required: true, ref: identity/group}
