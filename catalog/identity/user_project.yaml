description: A project on which a user has a role.
path: /users/{user_id}/projects
operations: [list]
key: project
list_key: projects
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  user_id: {type: string, place: path, access: create_only, ref: identity/user, defaults_to: current_user_id}
  description: {type: string, access: read_only}
  domain_id: {type: string, access: read_only, filter: domain_id, ref: identity/domain}
  is_domain: {type: bool, access: read_only, filter: is_domain}
  is_enabled: {wire: enabled, type: bool, access: read_only, filter: enabled}
  options: {type: map, access: read_only, merges: true}
  parent_id: {access: read_only, filter: parent_id}
  links: {access: read_only}
  name: {type: string, access: read_only, filter: name}
  tags: {type: set, items: string, access: read_only}
