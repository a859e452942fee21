typed_name: polystack_identity_implied_role
description: Makes one role bring another with it.
verified: true
aliases: [inference_rule]
path: /roles/{prior_role_id}/implies/{implied_role_id}
form: link
operations: [create, read, delete, list]
list_key: role_inference.implies
create: {method: PUT, body: false}
read: {method: HEAD}
list: {path: "/roles/{prior_role_id}/implies"}
attributes:
  prior_role_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/role
    description: The role that is assigned.
  implied_role_id:
    read: id
    type: string
    place: path
    access: create_only
    required: true
    ref: identity/role
    description: The role that comes with it.
