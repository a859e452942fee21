description: A group that a user is in.
path: /users/{user_id}/groups
operations: [list]
key: group
list_key: groups
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  user_id: {type: string, place: path, access: create_only, ref: identity/user, defaults_to: current_user_id}
  description: {type: string, access: read_only}
  domain_id: {type: string, access: read_only, filter: domain_id, ref: identity/domain}
  name: {type: string, access: read_only, filter: name}
