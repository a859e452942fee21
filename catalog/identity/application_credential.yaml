typed_name: polystack_identity_application_credential
description: A secret with which a program signs in to one project as a user.
verified: true
path: /users/{user_id}/application_credentials
operations: [create, read, delete, list]
key: application_credential
list_key: application_credentials
unique: [name]
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  id: {type: string, access: read_only, description: The application credential's id.}
  user_id:
    type: string
    place: path
    access: create_only
    ref: identity/user
    defaults_to: current_user_id
    description: The user that it belongs to.
  name: {type: string, required: true, filter: name, max_length: 255, description: The application credential's name.}
  secret: {type: string, secret: true, description: "The secret. Unset, Keystone makes one."}
  description: {type: string, clear: "", description: A description in your own words.}
  expires_at: {type: string, compare: [time], format: time, description: When it stops working.}
  roles:
    type: set
    item_key: name
    description: Some of the user's roles, by name or id. Unset, all.
    checks:
      # Naming `present` makes a check see an empty list.
      - when: {roles: [null], present: [null]}
        message: Keystone reads an empty list as all of the user's roles. Name at least one, or remove the line to give all.
    fields:
      id: {type: string, ref: identity/role, description: The role's id.}
      name: {type: string, must_exist: [{type: identity/role}], takes_name: true, description: The role's name.}
  unrestricted:
    type: bool
    default: false
    null_replaces: true
    description: Let it create and delete credentials and trusts.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  access_rules:
    type: set
    description: The only requests that it may make.
    fields:
      id: {type: string, description: "An existing rule, in place of the other three."}
      service: {type: string, description: "The service type, such as `compute`."}
      method:
        type: string
        values: [GET, HEAD, POST, PUT, PATCH, DELETE]
        only_values: true
        description: The HTTP method.
      path: {type: string, description: "The path, which may hold `*` and `**`."}
export: {on_request: true, parents: {user_id: "{current_user_id}"}}
go:
  openstack_identity_application_credential_v3:
    parents: {user_id: "{current_user_id}"}
    hook: application_credential
    required: [name]
    optional:
      - description
      - unrestricted: {default: false}
      - access_rules: {type: set, required: [path, method, service], read_only: [id]}
      - expires_at: {time: rfc3339}
    computed: [secret, roles: {type: set}]
    read_only: [project_id]
    secrets: [secret]
law_exceptions:
  created_empty:
    Keystone has no credential without a role, so the plan refuses it: [roles]
  bad_value:
    Keystone sets no limit on its length: [description]
