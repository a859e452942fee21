description: A role that a group has on a domain.
path: /domains/{domain_id}/groups/{group_id}/roles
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
  group_id: {type: string, place: path, access: create_only, required: true, ref: identity/group}
