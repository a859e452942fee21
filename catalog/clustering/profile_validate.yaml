description: Checks a profile without creating it.
path: /profiles/validate
operations: [create]
key: profile
list_key: profiles
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  type: {access: read_only, filter: type}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  # A server's profile may hold its password and user data, and a node's details repeat them.
  spec: {type: object, required: true, secret_keys: [user_data]}
  metadata: {type: map, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
