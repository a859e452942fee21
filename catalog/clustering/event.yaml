description: An entry in the log of a cluster or a node.
path: /events
operations: [read, list]
key: event
list_key: events
attributes:
  id: {type: string, access: read_only}
  generated_at: {wire: timestamp, type: string, access: read_only}
  obj_id: {wire: oid, access: read_only, filter: oid}
  obj_name: {wire: oname, access: read_only, filter: oname}
  obj_type: {wire: otype, access: read_only, filter: otype}
  cluster_id: {type: string, access: read_only, filter: cluster_id, ref: clustering/cluster}
  level: {access: read_only, filter: level}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  action: {access: read_only, filter: action}
  status: {type: string, access: read_only}
  status_reason: {type: string, access: read_only}
  meta_data: {access: read_only}
