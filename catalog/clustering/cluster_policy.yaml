description: A policy that is attached to a cluster.
path: /clusters/{cluster_id}/policies
operations: [read, list]
key: cluster_policy
list_key: cluster_policies
id: policy_id
name: policy_name
attributes:
  id: {read: policy_id, type: string, access: read_only}
  policy_id: {type: string, access: read_only, ref: clustering/policy}
  policy_name: {access: read_only, filter: policy_name}
  cluster_id: {type: string, place: path, access: create_only, required: true, ref: clustering/cluster}
  cluster_name: {access: read_only}
  policy_type: {access: read_only, filter: policy_type}
  is_enabled: {wire: enabled, type: bool, access: read_only, filter: enabled}
  data: {type: map, access: read_only}
