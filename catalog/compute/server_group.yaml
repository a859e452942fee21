typed_name: polystack_compute_server_group
description: A rule that keeps servers together or apart.
verified: true
path: /os-server-groups
operations: [create, read, delete, list]
key: server_group
list_key: server_groups
microversion: {preferred: "2.64"}
create: {since: "2.64", before: {body: {server_group: {name: "{name}", policies: ["{policy}"]}}}}
list_matches_read: true
page_by_offset: true
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, required: true, description: Its name.}
  policies: {type: list, items: string, access: read_only, noise: true}
  policy:
    type: string
    required: true
    since: "2.64"
    values: [affinity, anti-affinity, soft-affinity, soft-anti-affinity]
    description: Whether its servers share a host or avoid each other's.
    before: {read: policies.0, required: true}
  member_ids: {wire: members, type: list, items: string, access: read_only, description: The servers in it.}
  metadata: {type: map, items: string, access: read_only, noise: true, description: Your own keys and values.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  rules:
    type: object
    since: "2.64"
    description: Details of the policy.
    fields: {max_server_per_host: {type: int, description: "For `anti-affinity`, how many may share a host."}}
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
export: {}
go:
  openstack_compute_servergroup_v2: {}
