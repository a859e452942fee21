description: A node, with the details of the object behind it.
path: /nodes/{node_id}
form: singleton
operations: [read]
key: node
list_key: nodes
read: {query: {show_details: "True"}}
attributes:
  id: {type: string, access: read_only}
  node_id: {type: string, place: path, access: create_only, required: true, ref: clustering/node}
  name: {type: string, access: read_only, filter: name}
  physical_id: {access: read_only}
  cluster_id: {type: string, access: read_only, filter: cluster_id, ref: clustering/cluster}
  profile_id: {type: string, access: read_only, ref: clustering/profile}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  profile_name: {access: read_only}
  index: {type: int, access: read_only}
  role: {access: read_only}
  init_at: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only}
  status: {type: string, access: read_only, filter: status}
  status_reason: {type: string, access: read_only}
  metadata: {type: map, access: read_only}
  data: {type: map, access: read_only}
  # A server's profile may hold its password and user data, and a node's details repeat them.
  details: {type: map, access: read_only, secret_keys: [user_data]}
  dependents: {type: map, access: read_only}
  tainted: {type: bool, access: read_only}
