description: Checks a policy without creating it.
path: /policies/validate
operations: [create]
key: policy
list_key: policies
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  type: {access: read_only, filter: type}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  spec: {type: object, required: true}
  data: {type: map, access: read_only}
