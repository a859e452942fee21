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
  id: {type: string, access: read_only, description: Its id.}
  allow_redelegation: {type: bool, never_returned: true, default: false}
  expires_at: {type: string, compare: [time], format: time}
  is_impersonation: {wire: impersonation, type: bool, required: true}
  project_id: {type: string, ref: identity/project, description: The project that it belongs to.}
  roles:
    type: set
    item_key: name
    fields:
      id: {type: string, ref: identity/role}
      name: {type: string, must_exist: [{type: identity/role}], takes_name: true}
  redelegated_trust_id: {type: string, access: read_only, ref: identity/trust}
  redelegation_count: {type: int, range: [0, null]}
  # The server counts it down with each use.
  remaining_uses: {type: int, never_returned: true, range: [1, null]}
  trustee_user_id: {type: string, required: true, filter: trustee_user_id, ref: identity/user}
  trustor_user_id: {type: string, required: true, filter: trustor_user_id, ref: identity/user}
