description: A role that a user has on a domain.
path: /domains/{domain_id}/users/{user_id}/roles
operations: [list]
key: role
list_key: roles
belongs_to: nobody
omits_empty: true
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only}
  links: {access: read_only}
  domain_id: {type: string, place: path, access: create_only, required: true, ref: identity/domain}
  user_id: {type: string, place: path, access: create_only, required: true, ref: identity/user}
