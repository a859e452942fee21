typed_name: polystack_identity_user
description: An account that can sign in.
verified: true
path: /users
key: user
list_key: users
update: {method: PATCH}
unique: [domain_id, name]
belongs_to: nobody
omits_empty: true
use: [description, links]
attributes:
  id: {type: string, access: read_only, description: The user's id.}
  default_project_id:
    type: string
    ref: identity/project
    starts_empty: true
    description: The project of a sign-in that names none. It grants no role.
  domain_id:
    type: string
    access: create_only
    filter: domain_id
    ref: identity/domain
    name_argument: domain_name
    description: The domain that owns it.
  email: {type: string, starts_empty: true, description: The user's email address.}
  is_enabled:
    wire: enabled
    type: bool
    default: true
    clear: true
    filter: enabled
    description: Set `false` to disable it.
  name:
    type: string
    required: true
    compare: [trim]
    filter: name
    refuses_null: true
    description: The name to sign in with, unique in the domain.
  password: {type: string, never_returned: true, secret: true, description: The password to sign in with.}
  password_expires_at: {type: string, access: read_only, description: When the password stops working.}
  federated:
    type: list
    refuses_null: true
    description: The user's identities at identity providers.
    fields:
      idp_id: {type: string, required: true, ref: identity/identity_provider, description: The identity provider.}
      protocols:
        type: list
        required: true
        description: The user's identity under each protocol.
        fields:
          protocol_id: {type: string, required: true, description: "The protocol, such as `openid`."}
          unique_id: {type: string, required: true, description: The user's id at the identity provider.}
  options:
    type: map
    merges: true
    starts_empty: true
    description: Exceptions to the password rules, and multi-factor settings.
    fields:
      ignore_change_password_upon_first_use:
        type: bool
        description: Do not ask for a new password at the first sign-in.
      ignore_lockout_failure_attempts: {type: bool, description: Never lock the user out after failed sign-ins.}
      ignore_password_expiry: {type: bool, description: Never let the password expire.}
      ignore_user_inactivity: {type: bool, description: Never disable the user for inactivity.}
      lock_password: {type: bool, description: Keep the user from changing the password.}
      multi_factor_auth_enabled: {type: bool, description: Enforce `multi_factor_auth_rules`.}
      multi_factor_auth_rules:
        type: list
        description: Lists of methods, such as `["password", "totp"]`. A sign-in must use all of one list.
go:
  openstack_identity_user_v3:
    hook: user
    optional:
      - name
      - description
      - password
      - enabled: {default: true}
      - extra: {type: map, by_hook: true, description: "Further fields, such as `email`."}
      - ignore_change_password_upon_first_use: options.ignore_change_password_upon_first_use
      - ignore_password_expiry: options.ignore_password_expiry
      - ignore_lockout_failure_attempts: options.ignore_lockout_failure_attempts
      - multi_factor_auth_enabled: options.multi_factor_auth_enabled
      - multi_factor_auth_rule:
          type: list
          by_hook: true
          description: A way to sign in.
          required: [rule: {type: list, by_hook: true, description: The methods that it needs together.}]
    computed: [default_project_id, domain_id]
  data.openstack_identity_user_v3:
    optional:
      - name
      - idp_id: {query: idp_id, description: The identity provider that it comes from.}
      - protocol_id: {query: protocol_id, description: The protocol that it signs in by.}
      - unique_id: {query: unique_id, description: Its id at the identity provider.}
      - password_expires_at:
          query: password_expires_at
          value: "{password_expires_at}"
          time: rfc3339
          description: A comparison such as `lt:2030-01-01T00:00:00Z`.
    computed: [domain_id, enabled]
    read_only: [default_project_id, description]
law_exceptions:
  removed:
    Keystone ignores an empty list: [federated]
