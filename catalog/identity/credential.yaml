typed_name: polystack_identity_credential
description: A secret that Keystone keeps for a user, such as a TOTP seed.
verified: true
path: /credentials
# A member's read of one that is gone answers 403, so only the list can tell.
operations: [create, update, delete, list]
key: credential
list_key: credentials
update: {method: PATCH}
list: {query: {user_id: "{user_id}"}}
belongs_to: user
omits_empty: true
attributes:
  id: {type: string, access: read_only, description: The credential's id.}
  blob:
    type: string
    required: true
    secret: true
    compare: [json]
    refuses_null: true
    description: The secret, in the form that its type needs.
  project_id:
    type: string
    access: create_only
    ref: identity/project
    description: The project that it is limited to. The type `ec2` needs one.
  type:
    type: string
    access: create_only
    required: true
    filter: type
    description: The kind of secret, such as `totp`, `ec2` or `cert`.
  user_id:
    type: string
    access: create_only
    required: true
    ref: identity/user
    description: The user that it belongs to.
