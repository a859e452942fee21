typed_name: polystack_identity_trust
description: Lets one user act with another's roles on a project.
verified: true
path: /OS-TRUST/trusts
operations: [create, read, delete, list]
key: trust
list_key: trusts
belongs_to: user
omits_empty: true
use: [links]
attributes:
  id: {type: string, access: read_only, description: The trust's id.}
  allow_redelegation:
    type: bool
    never_returned: true
    default: false
    description: Let the trustee pass the trust on.
  expires_at: {type: string, compare: [time], format: time, description: "When it stops working. Unset, never."}
  is_impersonation:
    wire: impersonation
    type: bool
    required: true
    description: Whether the trustee's tokens show the trustor as their user.
  project_id: {type: string, ref: identity/project, description: The project on which the roles are lent.}
  roles:
    type: set
    item_key: name
    description: The trustor's roles to lend, by name or id.
    fields:
      id: {type: string, ref: identity/role, description: The role's id.}
      name: {type: string, must_exist: [{type: identity/role}], takes_name: true, description: The role's name.}
  redelegated_trust_id:
    type: string
    access: read_only
    ref: identity/trust
    description: The trust that it was passed on from.
  redelegation_count: {type: int, range: [0, null], description: How many more times it may be passed on.}
  # The server counts it down with each use.
  remaining_uses:
    type: int
    never_returned: true
    range: [1, null]
    description: How many tokens it may give. Unset, any number.
  trustee_user_id:
    type: string
    required: true
    filter: trustee_user_id
    ref: identity/user
    description: The user who gets the roles.
  trustor_user_id:
    type: string
    required: true
    filter: trustor_user_id
    ref: identity/user
    description: The user who lends them, who must be the signed-in one.
