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
uses_quota: [{of: compute/limits, name: server_groups}]
attributes:
  id: {type: string, access: read_only, description: The server group's id.}
  name: {type: string, required: true, max_length: 255, description: The server group's name.}
  policies: {type: list, items: string, access: read_only, noise: true}
  policy:
    type: string
    required: true
    since: "2.64"
    values: [affinity, anti-affinity, soft-affinity, soft-anti-affinity]
    before: {read: policies.0, required: true}
    only_values: true
    description: Whether its servers share a host or avoid each other's.
  member_ids: {wire: members, type: list, items: string, access: read_only, description: The servers in it.}
  metadata:
    type: map
    items: string
    access: read_only
    noise: true
    description: Keys and values of your own, kept with it.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  rules:
    type: object
    since: "2.64"
    description: Details of the policy.
    fields:
      max_server_per_host:
        type: int
        range: [1, null]
        description: For `anti-affinity`, how many may share a host.
        checks: [{when: {policy: [affinity, soft-*]}, message: Only the policy `anti-affinity` takes rules.}]
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
export: {}
go:
  openstack_compute_servergroup_v2:
    required: [name]
    optional: [policies: {to: policy, type: list, max: 1}, value_specs]
    computed: [rules: {max: 1, optional: [max_server_per_host]}]
    read_only: [members]
  data.openstack_compute_servergroup_v2:
    required: [name]
    read_only:
      - user_id
      - project_id
      - policies: {to: policy, type: list}
      - rules: {read_only: [max_server_per_host]}
      - members
      - metadata
