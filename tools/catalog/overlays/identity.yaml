# From Keystone's request schemas and managers.
anchors:
  - &text {type: string}
  # A link is made by a PUT without a body, and checked by a HEAD.
  - &link
    form: link
    operations: [create, read, delete, list]
    create: {method: PUT, body: false}
    read: {method: HEAD}
    key: null
  - &key {type: string, place: path, access: create_only, required: true}
  - &roles
    type: set
    item_key: name
    fields: {id: {type: string, ref: identity/role}, name: *text}
  - &expiry {type: string, compare: [time]}
  - &inherited {inherited: true}
  - &system {system: all}

every_type:
  belongs_to: nobody
  omits_empty: true

every_attribute:
  description: {clear: ""}
  is_enabled: {default: true}
  options: {merges: true}

types:
  application_credential:
    operations: [create, read, delete, list]
    drop: [user]
    read_only: [project_id]
    required: [name]
    unique: [name]
    attributes:
      name: {filter: name}
      secret: *text
      expires_at: *expiry
      roles: *roles
      unrestricted: {default: false}
      access_rules: {type: set}

  credential:
    # A member's read of one that is gone answers 403, so only the list can tell.
    operations: [create, update, delete, list]
    list: {query: {user_id: "{user_id}"}}
    unfiltered: [user_id]
    updatable: [blob]
    required: [blob, type, user_id]
    attributes:
      blob: {type: string, secret: true, compare: [json]}
      type: *text

  domain:
    required: [name]
    unique: [name]
    before_delete:
      - method: PATCH
        body: {domain: {enabled: false}}
        when: {is_enabled: [true]}
        undo: {method: PATCH, body: {domain: {enabled: true}}}
    add:
      explicit_domain_id: {type: string, access: create_only, never_returned: true}
      tags: {type: set, items: string}
    attributes:
      name: {compare: [trim]}

  domain_config:
    attributes:
      identity:
        type: map
        via:
          inline_on_create: true
          set: [{method: PATCH, body: {config: {identity: "{value}"}}}]
          remove: {method: DELETE, path: "$path/identity/{item}", body: false}
      ldap:
        type: map
        secret_keys: [password]
        via:
          inline_on_create: true
          set: [{method: PATCH, body: {config: {ldap: "{value}"}}}]
          remove: {method: DELETE, path: "$path/ldap/{item}", body: false}

  endpoint:
    required: [interface, service_id, url]
    attributes: {interface: *text, url: *text}

  endpoint_group:
    required: [name, filters]
    attributes:
      filters:
        type: object
        fields:
          service_id: {type: string, ref: identity/service}
          region_id: {type: string, ref: identity/region}

  endpoint_group_project:
    unfiltered: [domain_id, is_domain, is_enabled, name, parent_id]
    <<: *link
    path: /OS-EP-FILTER/endpoint_groups/{endpoint_group_id}/projects/{project_id}
    create: {method: PUT, path: null, body: false}
    list: {path: "/OS-EP-FILTER/endpoint_groups/{endpoint_group_id}/projects"}
    drop: [id]
    settable: []
    add:
      project_id: {<<: *key, read: id, ref: identity/project}

  federation_protocol:
    name: id
    # Only the list shows `remote_id_attribute`.
    operations: [create, update, delete, list]
    # The server wants the mapping in every update.
    update_style: configured
    required: [mapping_id]
    add:
      remote_id_attribute: {type: string, clear: ""}
    attributes:
      idp_id: {aliases: [identity_provider_id], ref: identity/identity_provider}

  group:
    create_only: [domain_id]
    required: [name]
    unique: [domain_id, name]
    attributes:
      name: {compare: [trim]}

  identity_provider:
    name: id
    create_only: [domain_id]
    attributes:
      description: {clear: null}
      is_enabled: {default: false}
      remote_ids: {type: set, items: string}

  limit:
    name: resource_name
    create: {body: {limits: ["{fields}"]}, reply: limits.0}
    updatable: [resource_limit, description]
    required: [service_id, resource_name, resource_limit]
    attributes:
      description: {clear: null, refuses_null: true}
      resource_limit: {type: int}
      resource_name: *text

  mapping:
    name: id
    update_style: configured
    required: [rules]
    attributes:
      schema_version: {type: string, default: "1.0"}

  policy:
    required: [blob, type]
    attributes:
      blob: {type: string, compare: [json]}
      type: {type: string, filter: type}

  project:
    unfiltered: [parent_id]
    create_only: [domain_id, parent_id, is_domain]
    required: [name]
    unique: [domain_id, name]
    attributes:
      is_domain: {default: false}
      name: {compare: [trim]}
      parent_id: {type: string, ref: identity/project}

  project_endpoint:
    unfiltered: [interface, region_id, service_id]
    <<: *link
    path: /OS-EP-FILTER/projects/{project_id}/endpoints/{endpoint_id}
    list: {path: "/OS-EP-FILTER/projects/{project_id}/endpoints"}
    drop: [id]
    settable: []
    add:
      endpoint_id: {<<: *key, read: id, ref: identity/endpoint}

  region:
    name: id
    attributes:
      id: {type: string, access: create_only}

  registered_limit:
    name: resource_name
    create: {body: {registered_limits: ["{fields}"]}, reply: registered_limits.0}
    required: [service_id, resource_name, default_limit]
    attributes:
      default_limit: {type: int}
      resource_name: *text

  role:
    create_only: [domain_id]
    required: [name]
    unique: [domain_id, name]

  role_assignment:
    <<: *link
    path: /projects/{project_id}/users/{user_id}/roles/{role_id}
    variants:
      - path: /projects/{project_id}/groups/{group_id}/roles/{role_id}
      - path: /domains/{domain_id}/users/{user_id}/roles/{role_id}
      - path: /domains/{domain_id}/groups/{group_id}/roles/{role_id}
      - {path: "/system/users/{user_id}/roles/{role_id}", when: *system}
      - {path: "/system/groups/{group_id}/roles/{role_id}", when: *system}
      - path: /OS-INHERIT/projects/{project_id}/users/{user_id}/roles/{role_id}/inherited_to_projects
        when: *inherited
      - path: /OS-INHERIT/projects/{project_id}/groups/{group_id}/roles/{role_id}/inherited_to_projects
        when: *inherited
      - path: /OS-INHERIT/domains/{domain_id}/users/{user_id}/roles/{role_id}/inherited_to_projects
        when: *inherited
      - path: /OS-INHERIT/domains/{domain_id}/groups/{group_id}/roles/{role_id}/inherited_to_projects
        when: *inherited
    list: {path: /role_assignments}
    drop: [id]
    settable: []
    add:
      role_id: {<<: *key, read: role.id, filter: role.id, ref: identity/role}
      user_id: {<<: *key, required: false, read: user.id, filter: user.id, ref: identity/user}
      group_id: {<<: *key, required: false, read: group.id, filter: group.id, ref: identity/group}
      project_id: {<<: *key, required: false, read: scope.project.id, filter: scope.project.id, ref: identity/project}
      domain_id: {<<: *key, required: false, read: scope.domain.id, filter: scope.domain.id, ref: identity/domain}
      system: {<<: *key, required: false, filter: scope.system}
      inherited: {type: bool, place: path, access: create_only, default: false}

  role_system_group_assignment: &system_roles
    drop: [system_id]
    add: {name: *text}

  role_system_user_assignment: *system_roles

  service:
    required: [type]
    attributes: {type: *text, name: {refuses_null: true}}

  service_provider:
    name: id
    required: [auth_url, sp_url]
    attributes:
      relay_state_prefix: {default: "ss:mem:"}
      description: {clear: null}
      is_enabled: {default: false}

  token:
    secret: [subject_token]

  trust:
    drop: [role_links]
    read_only: [redelegated_trust_id]
    required: [trustor_user_id, trustee_user_id, is_impersonation]
    attributes:
      allow_redelegation: {never_returned: true}
      expires_at: *expiry
      redelegation_count: {type: int}
      # The server counts it down with each use.
      remaining_uses: {type: int, never_returned: true}
      roles: *roles

  user:
    create_only: [domain_id]
    read_only: [password_expires_at]
    required: [name]
    unique: [domain_id, name]
    attributes:
      federated: {refuses_null: true}
      email: *text
      name: {compare: [trim]}
      password: {type: string, never_returned: true}
      password_expires_at: {filter: null}

added_types:
  ec2_credential:
    path: /users/{user_id}/credentials/OS-EC2
    operations: [create, read, delete, list]
    key: credential
    list_key: credentials
    id: access
    create: {body: "{fields}"}
    attributes:
      id: {read: access, access: read_only}
      user_id: {<<: *key, ref: identity/user}
      project_id: {wire: tenant_id, type: string, defaults_to: current_project_id, ref: identity/project}
      access: {type: string, access: read_only}
      secret: {type: string, access: read_only, secret: true}
      trust_id: {type: string, access: read_only}
      links: {access: read_only}

  group_member:
    <<: *link
    path: /groups/{group_id}/users/{user_id}
    aliases: [user_membership]
    list_key: users
    list: {path: "/groups/{group_id}/users"}
    attributes:
      group_id: {<<: *key, ref: identity/group}
      user_id: {<<: *key, read: id, ref: identity/user}

  implied_role:
    <<: *link
    path: /roles/{prior_role_id}/implies/{implied_role_id}
    aliases: [inference_rule]
    list_key: role_inference.implies
    list: {path: "/roles/{prior_role_id}/implies"}
    attributes:
      prior_role_id: {<<: *key, ref: identity/role}
      implied_role_id: {<<: *key, read: id, ref: identity/role}
