defaults: {account: admin}

member_role: {type: role, find: {name: member}}
reader_role: {type: role, find: {name: reader}}

domain:
  create: {name: "${unique}", description: first}
changed_domain:
  type: domain
  create: {name: "${unique}", options: {immutable: false}}
  update: {name: "${awkward}", description: changed, is_enabled: false, tags: [b, a], options: {}}
  cannot_update: &only_immutable
    The one option, `immutable`, would forbid the later stages: [options]
domain_config:
  create: {domain_id: "${configured_domain}", identity: {driver: sql}, ldap: {url: "ldap://127.0.0.1", suffix: dc=example}}
  update: {identity: {driver: sql, list_limit: 50}, ldap: {url: "ldap://127.0.0.1:1389", user: cn=reader}}
  cannot_clear:
    Keystone takes a domain with no options for one with no configuration: [identity]
configured_domain: {type: domain, create: {name: "${unique}"}}
project:
  create: {name: "${unique}", is_enabled: "true", tags: [zebra, apple]}
changed_project:
  type: project
  create: {name: "${unique}", tags: [zebra, apple], options: {immutable: false}}
  update: {name: "${awkward}", description: changed, is_enabled: false, tags: [zebra, mango], options: {}}
  other: {domain_id: "${domain}", parent_id: "${project}"}
  cannot_update: *only_immutable
child_project:
  type: project
  create: {name: "padded ", domain_id: "${domain}"}
  reads: {name: padded}
user:
  create: {name: "${unique}", domain_id: "${domain}"}
changed_user:
  type: user
  create: {name: "${unique}", domain_id: "${domain}", email: first@example.com, options: {lock_password: true}}
  secrets: {password: "word-${uuid}"}
  update:
    name: "${awkward}"
    description: changed
    email: second@example.com
    default_project_id: "${project}"
    is_enabled: false
    options: {ignore_password_expiry: true}
    password: "word-${other_uuid}"
    federated: [{idp_id: "${identity_provider}", protocols: [{protocol_id: "${federation_protocol}", unique_id: "${unique}"}]}]
  other: {domain_id: default}
  cannot_clear:
    Keystone ignores an empty list: [federated]
group:
  create: {name: "${unique}", domain_id: "${domain}"}
  update: {name: "${awkward}", description: changed}
  other: {domain_id: default}
group_member:
  create: {group_id: "${group}", user_id: "${user}"}
role:
  create: {name: "${unique}", options: {immutable: false}}
  update: {name: "${awkward}", description: changed, options: {}}
  other: {domain_id: "${domain}"}
  cannot_update: *only_immutable
domain_role:
  type: role
  create: {name: "${unique}", domain_id: "${domain}"}
implied_role:
  create: {prior_role_id: "${role}", implied_role_id: "${reader_role}"}

role_assignment:
  create: {role_id: "${role}", user_id: "${user}", project_id: "${project}"}
group_on_domain:
  type: role_assignment
  create: {role_id: "${role}", group_id: "${group}", domain_id: "${domain}"}
  import_id: ${domain}/${group}/${role}
  probe: {path: "/domains/${domain}/groups/${group}/roles/${role}"}
user_on_system:
  type: role_assignment
  create: {role_id: "${role}", user_id: "${user}", system: all}
  import_id: ${user}/${role}/system=all
  probe: {path: "/system/users/${user}/roles/${role}"}
inherited:
  type: role_assignment
  create: {role_id: "${member_role}", group_id: "${group}", domain_id: "${domain}", inherited: true}
  import_id: ${domain}/${group}/${member_role}/inherited=true
  probe: {path: "/OS-INHERIT/domains/${domain}/groups/${group}/roles/${member_role}/inherited_to_projects"}

application_credential:
  account: member
  create: {user_id: "${current_user_id}", name: "${awkward}", roles: [reader], expires_at: "2099-01-01T00:00:00Z"}
  reads: {expires_at: "2099-01-01T00:00:00.000000"}
unrestricted_credential:
  type: application_credential
  account: member
  create: {user_id: "${current_user_id}", name: "${unique}", description: first, unrestricted: true}
credential:
  account: member
  create: {user_id: "${current_user_id}", type: cert, blob: "first-${uuid}"}
  update: {blob: "second-${uuid}"}
  drift: {blob: "third-${uuid}"}
ec2_credential:
  account: member
  create: {user_id: "${current_user_id}", project_id: "${current_project_id}"}
trust:
  account: member
  create:
    trustor_user_id: "${current_user_id}"
    trustee_user_id: "${current_user_id}"
    project_id: "${current_project_id}"
    impersonation: "false"
    roles: [{name: reader}]
policy:
  create: {type: application/json, blob: '{"default": false}'}
  update: {type: text/plain, blob: '{"default": true}', project_id: "${project}", user_id: "${user}"}

region:
  create: {id: "${unique}"}
inner_region:
  type: region
  create: {id: "${unique}"}
  update: {description: changed, parent_region_id: "${region}"}
service:
  create: {name: "${unique}", type: "${unique}"}
other_service:
  type: service
  create: {name: "${unique}", type: "${unique}"}
  update: {name: "${awkward}", type: "${unique}-2", description: changed, is_enabled: false}
  cannot_clear:
    Keystone refuses an empty one: [name]
endpoint:
  create: {service_id: "${service}", interface: internal, url: "http://127.0.0.1:9/v1"}
  update: {service_id: "${other_service}", region_id: "${region}", interface: admin, url: "http://127.0.0.1:9/v2", is_enabled: false}
endpoint_group:
  create: {name: "${unique}", filters: {service_id: "${service}"}}
  update: {name: "${awkward}", description: changed, filters: {service_id: "${service}", interface: internal}}
endpoint_group_project:
  create: {endpoint_group_id: "${endpoint_group}", project_id: "${project}"}
project_endpoint:
  create: {project_id: "${project}", endpoint_id: "${endpoint}"}
registered_limit:
  create: {service_id: "${service}", resource_name: widgets, default_limit: "10"}
  update: {service_id: "${other_service}", region_id: "${region}", resource_name: gizmos, default_limit: 20, description: changed}
# One that a project's limit overrides cannot be updated.
used_limit:
  type: registered_limit
  create: {service_id: "${service}", region_id: "${region}", resource_name: gadgets, default_limit: 10}
limit:
  create:
    service_id: "${service}"
    region_id: "${region}"
    resource_name: "${used_limit.resource_name}"
    project_id: "${project}"
    resource_limit: 5
  update: {resource_limit: "6", description: changed}
  drift: {resource_limit: 7}
  cannot_clear:
    Keystone ignores an empty one: [description]

identity_provider:
  create: {name: "${unique}", domain_id: "${domain}", remote_ids: ["https://b.${unique}.test", "https://a.${unique}.test"]}
  update: {is_enabled: true, description: changed, remote_ids: ["https://c.${unique}.test"], authorization_ttl: 60}
mapping:
  create: {id: "${unique}", rules: [{local: [{user: {name: "{0}"}}], remote: [{type: REMOTE_USER}]}]}
  update: {rules: [{local: [{user: {name: "{0}"}}], remote: [{type: OIDC-email}]}], schema_version: "2.0"}
other_mapping:
  type: mapping
  create: {id: "${unique}", rules: [{local: [{user: {name: "{0}"}}], remote: [{type: REMOTE_USER}]}]}
federation_protocol:
  create: {idp_id: "${identity_provider}", id: openid, mapping_id: "${mapping}"}
  update: {remote_id_attribute: HTTP_OIDC_ISS, mapping_id: "${other_mapping}"}
service_provider:
  create: {id: "${unique}", auth_url: "https://sp.test/auth", sp_url: "https://sp.test/sso"}
  update:
    description: changed
    auth_url: "https://sp.test/auth2"
    sp_url: "https://sp.test/sso2"
    is_enabled: true
    relay_state_prefix: "other:"
