typed_name: polystack_shared_file_system_resource_lock
description: Keeps a share or an access rule from being deleted or shown.
verified: true
path: /resource-locks
key: resource_lock
list_key: resource_locks
microversion: {minimum: "2.81", preferred: "2.81"}
create: {defaults: {resource_type: share}}
use: [project, timestamps]
attributes:
  id: {type: string, access: read_only, description: The resource lock's id.}
  user_id:
    type: string
    access: read_only
    filter: user_id
    ref: identity/user
    description: The user that it belongs to.
  resource_type:
    type: string
    access: create_only
    default: share
    filter: resource_type
    values: [access_rule, share]
    only_values: true
    description: The kind of object to lock.
  resource_id:
    type: string
    access: create_only
    required: true
    filter: resource_id
    description: The id of the share or access rule.
  resource_action:
    type: string
    default: delete
    clear: delete
    filter: resource_action
    values: [delete, show]
    description: What the lock prevents. `show` is only for access rules.
  lock_reason: {type: string, filter: lock_reason, starts_empty: true, description: Why it is locked.}
  lock_context:
    type: string
    access: read_only
    filter: lock_context
    description: Whether a `user`, a `service` or an `admin` made the lock, which decides who may lift it.
