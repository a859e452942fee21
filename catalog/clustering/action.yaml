description: An operation that Senlin runs on a cluster or a node.
path: /actions
operations: [read, update, list]
key: action
list_key: actions
microversion: {minimum: "1.12"}
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  target_id: {wire: target, access: read_only, filter: target}
  action: {access: read_only, filter: action, follows: ["*"]}
  cause: {access: read_only}
  owner_id: {wire: owner, access: read_only}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  interval: {access: read_only}
  start_at: {wire: start_time, type: string, access: read_only}
  end_at: {wire: end_time, type: string, access: read_only}
  timeout: {access: read_only}
  status: {type: string, filter: status}
  status_reason: {type: string, access: read_only, follows: ["*"]}
  inputs: {type: map, access: read_only}
  outputs: {type: map, access: read_only}
  depends_on: {type: list, access: read_only}
  depended_by: {type: list, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  cluster_id: {type: string, access: read_only, filter: cluster_id, ref: clustering/cluster}
