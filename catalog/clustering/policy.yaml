description: Rules for a cluster's scaling, placement or health.
path: /policies
key: policy
list_key: policies
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, required: true, filter: name, refuses_null: true}
  type: {access: read_only, filter: type}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  spec: {type: object, required: true, refuses_null: true}
  data: {type: map, access: read_only}
