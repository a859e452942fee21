description: A group of like nodes that Senlin scales and heals.
path: /clusters
key: cluster
list_key: clusters
update: {method: PATCH}
status: {ready: [ACTIVE, WARNING], failed: [ERROR, CRITICAL], reason: status_reason}
timeout_minutes: 60
attributes:
  id: {type: string, access: read_only}
  name: {type: string, required: true, filter: name, refuses_null: true}
  profile_id: {type: string, required: true, ref: clustering/profile, refuses_null: true}
  user_id: {wire: user, type: string, access: read_only, ref: identity/user}
  project_id: {wire: project, type: string, access: read_only, ref: identity/project}
  domain_id: {wire: domain, type: string, access: read_only, ref: identity/domain}
  init_at: {type: string, access: read_only}
  created_at: {type: string, access: read_only}
  updated_at: {type: string, access: read_only, follows: ["*"]}
  min_size:
    type: int
    via: {inline_on_create: true, set: [{path: "/clusters/{id}/actions", body: {resize: {min_size: "{value}"}}}]}
  max_size:
    type: int
    via: {inline_on_create: true, set: [{path: "/clusters/{id}/actions", body: {resize: {max_size: "{value}"}}}]}
  desired_capacity:
    type: int
    via:
      inline_on_create: true
      set: [{path: "/clusters/{id}/actions", body: {resize: {adjustment_type: EXACT_CAPACITY, number: "{value}"}}}]
  timeout: {type: int}
  status: {type: string, access: read_only, filter: status, follows: ["*"]}
  status_reason: {type: string, access: read_only, follows: ["*"], repeats_input: true}
  config: {type: map}
  metadata: {type: map}
  data: {type: map, access: read_only}
  node_ids: {wire: nodes, type: set, items: string, access: read_only, ref: clustering/node}
  profile_name: {access: read_only}
  is_profile_only: {wire: profile_only, type: bool, access: update_only, never_returned: true}
  dependents: {type: map, access: read_only}
