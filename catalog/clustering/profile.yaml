description: What a cluster's nodes are made from.
path: /profiles
key: profile
list_key: profiles
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, required: true, filter: name, refuses_null: true}
  type: {access: read_only, filter: type}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  # A server's profile may hold its password and user data, and a node's details repeat them.
  spec: {type: object, required: true, secret_keys: [user_data], refuses_null: true}
  metadata: {type: map}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
