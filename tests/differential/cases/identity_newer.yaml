oracle: false
role: admin
resources:
  project: {type: identity_project_v3, args: {name: $name, tags: [$name]}}
  user: {type: identity_user_v3, args: {name: $name}}
  group: {type: identity_group_v3, args: {name: $name}}
  membership: {type: identity_user_membership_v3, args: {user_id: "@user", group_id: "@group"}}
  inherited: {type: identity_inherit_role_assignment_v3, args: {role_id: "@reader", group_id: "@group", project_id: "@project"}}
  service: {type: identity_service_v3, args: {name: $name, type: $name}}
  registered: {type: identity_registered_limit_v3, args: {service_id: "@service", resource_name: things, default_limit: 1}}
  unused:
    type: identity_registered_limit_v3
    args: {service_id: "@service", resource_name: others, default_limit: 0}
    edit: {default_limit: 5, description: two}
  limit:
    type: identity_limit_v3
    args: {service_id: "@service", project_id: "@project", resource_name: "@registered.resource_name", resource_limit: 3}
    edit: {resource_limit: 2}
data:
  reader: {type: identity_role_v3, args: {name: reader}}
  by_id: {type: identity_project_v3, args: {project_id: "@project"}, expect: {name: $name}}
  ids: {type: identity_project_ids_v3, args: {name_regex: ^$name$, tags: [$name]}, after: [project]}
  scope: {type: identity_auth_scope_v3, args: {name: mine, set_token_id: true}, expect: {user_id: $user, project_id: $project}}
