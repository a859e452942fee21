description: A request that an application credential may make.
path: /users/{user_id}/access_rules
operations: [read, delete, list]
key: access_rule
list_key: access_rules
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  links: {access: read_only}
  method: {access: read_only}
  path: {access: read_only}
  service: {access: read_only}
  user_id: {type: string, place: path, access: create_only, ref: identity/user, defaults_to: current_user_id}
