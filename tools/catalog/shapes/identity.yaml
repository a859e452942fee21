anchors:
  - &immutable {options: {fields: {immutable: bool}}}

application_credential:
  attributes:
    access_rules:
      fields:
        id: string
        service: string
        method: {type: string, values: [GET, HEAD, POST, PUT, PATCH, DELETE]}
        path: string
domain:
  attributes: *immutable
endpoint_group:
  attributes:
    filters: {fields: {interface: {type: string, values: [admin, internal, public]}}}
endpoint_group_project:
  noise: [description, domain_id, is_domain, is_enabled, options, parent_id, tags]
  string: [parent_id]
identity_provider:
  starts_empty: [remote_ids]
project:
  attributes: *immutable
project_endpoint:
  string: [interface, url]
role:
  attributes: *immutable
role_assignment:
  noise: [role, scope, user, group]
  attributes:
    role_id: {name_argument: role_name}
user:
  starts_empty: [default_project_id, email]
  attributes:
    federated:
      fields:
        idp_id: {type: string, required: true, ref: identity/identity_provider}
        protocols:
          type: list
          required: true
          fields: {protocol_id: {type: string, required: true}, unique_id: {type: string, required: true}}
    options:
      fields:
        ignore_change_password_upon_first_use: bool
        ignore_lockout_failure_attempts: bool
        ignore_password_expiry: bool
        ignore_user_inactivity: bool
        lock_password: bool
        multi_factor_auth_enabled: bool
        multi_factor_auth_rules: list
