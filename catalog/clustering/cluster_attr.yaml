description: One value, collected from each node of a cluster.
path: /clusters/{cluster_id}/attrs/{path}
operations: [list]
list_key: cluster_attributes
attributes:
  id: {aliases: [node_id], type: string, access: read_only}
  cluster_id: {type: string, place: path, access: create_only, required: true, ref: clustering/cluster}
  path: {type: string, place: path, access: create_only, required: true}
  attr_value: {wire: value, access: read_only}
