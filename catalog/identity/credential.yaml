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
  id: {type: string, access: read_only, description: Its id.}
  blob: {type: string, required: true, secret: true, compare: [json], refuses_null: true}
  project_id: {type: string, access: create_only, ref: identity/project, description: The project that it belongs to.}
  type: {type: string, access: create_only, required: true, filter: type}
  user_id:
    type: string
    access: create_only
    required: true
    ref: identity/user
    description: The user that it belongs to.
