description: A webhook or a queue that triggers an action on a cluster.
path: /receivers
key: receiver
list_key: receivers
update: {method: PATCH}
attributes:
  id: {type: string, access: read_only}
  name: {type: string, required: true, filter: name, refuses_null: true}
  type: {required: true, filter: type, refuses_null: true}
  user_id: {wire: user, type: string, access: read_only, filter: user, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  cluster_id: {type: string, filter: cluster_id, ref: clustering/cluster}
  action: {filter: action}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  actor: {type: map}
  params: {type: map}
  # Whoever knows a webhook's URL can fire it.
  channel: {type: map, access: read_only, secret: true}
