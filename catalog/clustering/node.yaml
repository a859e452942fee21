description: One member of a Senlin cluster, such as a server.
path: /nodes
key: node
list_key: nodes
update: {method: PATCH}
status: {ready: [ACTIVE, WARNING], failed: [ERROR, CRITICAL], reason: status_reason}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, required: true, filter: name, refuses_null: true}
  physical_id: {access: read_only}
  cluster_id: {type: string, filter: cluster_id, ref: clustering/cluster}
  profile_id: {type: string, required: true, ref: clustering/profile, refuses_null: true}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  profile_name: {access: read_only}
  index: {type: int, access: read_only}
  role: {}
  init_at: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  status: {type: string, access: read_only, filter: status, follows: ["*"]}
  status_reason: {type: string, access: read_only, follows: ["*"], repeats_input: true}
  metadata: {type: map}
  data: {type: map, access: read_only}
  # A server's profile may hold its password and user data, and a node's details repeat them.
  details: {type: map, access: read_only, secret_keys: [user_data]}
  dependents: {type: map, access: read_only}
  tainted: {type: bool, access: update_only}
