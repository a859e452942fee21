typed_name: polystack_identity_policy
description: A policy document that Keystone stores.
verified: true
path: /policies
key: policy
list_key: policies
update: {method: PATCH}
belongs_to: nobody
omits_empty: true
use: [links]
attributes:
  id: {type: string, access: read_only, description: The policy's id.}
  blob: {type: string, required: true, compare: [json], refuses_null: true, description: The policy document.}
  project_id: {type: string, ref: identity/project, starts_empty: true, description: The project that it belongs to.}
  type:
    type: string
    required: true
    filter: type
    refuses_null: true
    description: The document's media type, such as `application/json`.
  user_id: {type: string, ref: identity/user, starts_empty: true, description: The user that it belongs to.}
