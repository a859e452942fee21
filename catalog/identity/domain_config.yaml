typed_name: polystack_identity_domain_config
description: A domain's own identity backend, such as an LDAP directory.
verified: true
path: /domains/{domain_id}/config
form: singleton
operations: [create, read, update, delete]
key: config
create: {method: PUT}
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
attributes:
  domain_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/domain
    description: The domain to configure.
  identity:
    type: map
    description: Settings of Keystone's `[identity]` section, such as `driver`.
    via:
      inline_on_create: true
      set: [{method: PATCH, body: {config: {identity: "{value}"}}}]
      remove: {method: DELETE, path: "/domains/{domain_id}/config/identity/{item}", body: false}
  ldap:
    type: map
    secret_keys: true
    starts_empty: true
    description: Settings of Keystone's `[ldap]` section, such as `url` and `user_tree_dn`.
    via:
      inline_on_create: true
      set: [{method: PATCH, body: {config: {ldap: "{value}"}}}]
      remove: {method: DELETE, path: "/domains/{domain_id}/config/ldap/{item}", body: false}
law_exceptions:
  needed:
    Keystone takes a domain with no options for one with no configuration: [identity]
