description: Whether new security groups are stateful.
path: /security-groups-default-statefulness
key: security_group_default_statefulness
list_key: security_groups_default_statefulness
attributes:
  id: {type: string, access: read_only}
  project_id: {aliases: [tenant_id], type: string, access: create_only, filter: project_id, ref: identity/project}
  stateful: {type: bool, default: true, clear: true, filter: stateful, refuses_null: true}
