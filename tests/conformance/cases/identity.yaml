member_role: {type: role, find: {name: member}}
reader_role: {type: role, find: {name: reader}}

domain:
  create: {name: "${unique}", description: first}
  update: {description: changed, tags: [b, a]}
domain_config:
  create: {domain_id: "${configured_domain}", identity: {driver: sql}, ldap: {url: "ldap://127.0.0.1", suffix: dc=example}}
  update: {ldap: {url: "ldap://127.0.0.1:1389", user: cn=reader}}
configured_domain: {type: domain, create: {name: "${unique}"}}
project:
  create: {name: "${unique}", is_enabled: "true", tags: [zebra, apple]}
  update: {description: changed, tags: [zebra, mango]}
child_project:
  type: project
  create: {name: "padded ", domain_id: "${domain}"}
  reads: {name: padded}
user:
  create: {name: "${unique}", domain_id: "${domain}", email: first@example.com, options: {lock_password: true}}
  update: {email: second@example.com, default_project_id: "${project}", options: {ignore_password_expiry: true}}
  secrets: {password: "word-${uuid}"}
group:
  create: {name: "${unique}", domain_id: "${domain}"}
  update: {description: changed}
group_member:
  create: {group_id: "${group}", user_id: "${user}"}
role:
  create: {name: "${unique}"}
  update: {description: changed}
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
  create: {user_id: "${current_user_id}", name: "${unique}", roles: [reader], expires_at: "2099-01-01T00:00:00Z"}
  reads: {expires_at: "2099-01-01T00:00:00.000000"}
credential:
  create: {user_id: "${user}", type: cert, blob: "first-${uuid}"}
  update: {blob: "second-${uuid}"}
ec2_credential:
  create: {user_id: "${user}", project_id: "${project}"}
trust:
  create:
    trustor_user_id: "${current_user_id}"
    trustee_user_id: "${user}"
    project_id: "${current_project_id}"
    impersonation: "false"
    roles: [{name: reader}]
policy:
  create: {type: application/json, blob: '{"default": false}'}
  update: {blob: '{"default": true}'}

region:
  create: {id: "${unique}"}
  update: {description: changed}
service:
  create: {name: "${unique}", type: "${unique}"}
  update: {description: changed}
endpoint:
  create: {service_id: "${service}", region_id: "${region}", interface: internal, url: "http://127.0.0.1:9/v1"}
  update: {is_enabled: false}
endpoint_group:
  create: {name: "${unique}", filters: {service_id: "${service}"}}
  update: {filters: {service_id: "${service}", interface: internal}}
endpoint_group_project:
  create: {endpoint_group_id: "${endpoint_group}", project_id: "${project}"}
project_endpoint:
  create: {project_id: "${project}", endpoint_id: "${endpoint}"}
registered_limit:
  create: {service_id: "${service}", resource_name: widgets, default_limit: "10"}
  update: {default_limit: 20}
# One that a project's limit overrides cannot be updated.
used_limit:
  type: registered_limit
  create: {service_id: "${service}", resource_name: gadgets, default_limit: 10}
limit:
  create: {service_id: "${service}", resource_name: "${used_limit.resource_name}", project_id: "${project}", resource_limit: 5}
  update: {resource_limit: "6"}

identity_provider:
  create: {name: "${unique}", domain_id: "${configured_domain}", remote_ids: ["https://b.${unique}.test", "https://a.${unique}.test"]}
  update: {is_enabled: true, description: changed}
mapping:
  create: {id: "${unique}", rules: [{local: [{user: {name: "{0}"}}], remote: [{type: REMOTE_USER}]}]}
  update: {rules: [{local: [{user: {name: "{0}"}}], remote: [{type: OIDC-email}]}]}
federation_protocol:
  create: {idp_id: "${identity_provider}", id: openid, mapping_id: "${mapping}"}
  update: {remote_id_attribute: HTTP_OIDC_ISS}
service_provider:
  create: {id: "${unique}", auth_url: "https://sp.test/auth", sp_url: "https://sp.test/sso"}
  update: {description: changed}
