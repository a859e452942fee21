role: admin
resources:
  project:
    type: identity_project_v3
    args: {name: $name}
    edit: {name: $name-edited}
    draw: {description: [one, two], enabled: [true, false], tags: [[a], [b, c]]}
  user:
    type: identity_user_v3
    args: {name: $name, password: $name-one, extra: {email: one@example.org}}
    edit: {password: $name-two, extra: {email: two@example.org}, multi_factor_auth_rule: [{rule: [password, totp]}]}
    draw: {description: [one, two], enabled: [true, false], default_project_id: ["@project"], ignore_password_expiry: [true]}
  group: {type: identity_group_v3, args: {name: $name}, draw: {description: [one, two]}}
  role: {type: identity_role_v3, args: {name: $name}, edit: {name: $name-edited}}
  on_project: {type: identity_role_assignment_v3, args: {role_id: "@role", user_id: "@user", project_id: "@project"}}
  on_domain: {type: identity_role_assignment_v3, args: {role_id: "@role", group_id: "@group", domain_id: default}}
  service: {type: identity_service_v3, args: {name: $name, type: $name}, draw: {description: [one, two]}}
  endpoint:
    type: identity_endpoint_v3
    args: {service_id: "@service", endpoint_region: RegionOne, name: $name, url: "http://127.0.0.1/unused"}
    edit: {url: "http://127.0.0.1/edited", interface: internal}
  credential:
    type: identity_application_credential_v3
    args: {name: $name}
    edit: {name: $name-new, roles: [reader], access_rules: [{service: compute, method: GET, path: /v2.1/servers}]}
    draw: {description: [one], unrestricted: [true, false], expires_at: ["2099-01-02T03:04:05Z"]}
    varies: [secret]
  ec2: {type: identity_ec2_credential_v3}
data:
  scope: {type: identity_auth_scope_v3, args: {name: mine}, varies: [roles, service_catalog]}
  found_project: {type: identity_project_v3, args: {name: "@project.name", enabled: "@project.enabled"}}
  found_user: {type: identity_user_v3, args: {name: "@user.name", enabled: "@user.enabled"}}
  found_group: {type: identity_group_v3, args: {name: "@group.name"}}
  found_role: {type: identity_role_v3, args: {name: "@role.name"}}
  found_service: {type: identity_service_v3, args: {name: "@service.name"}}
  found_endpoint: {type: identity_endpoint_v3, args: {service_name: "@service.name", interface: "@endpoint.interface"}, after: [endpoint]}
