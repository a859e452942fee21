typed_name: polystack_shared_file_system_access_rule
description: Lets a client mount a share.
verified: true
aliases: [share_access_rule]
path: /share-access-rules
key: access
list_key: access_list
microversion: {minimum: "2.45", preferred: "2.82"}
create: {body: {allow_access: "{fields}"}, reply: access, path: "/shares/{share_id}/action"}
update: {body: {update_access: "{fields}"}, since: "2.88"}
delete:
  method: POST
  path: /shares/{share_id}/action
  # Lifts the rule's own lock. One that was placed apart from it still stops the delete.
  body: {deny_access: {access_id: "{id}", unrestrict: "{lock_deletion}"}}
list: {query: {share_id: "{share_id}"}}
status: {attribute: state, ready: [active], failed: [error], gone: [deleted], on_delete: busy}
advice:
  - status: 403
    message: "*has been locked*"
    next_step: Remove the rule's resource lock, or apply `lock_deletion = true` if the lock is the rule's own.
use: [timestamps]
attributes:
  id: {type: string, access: read_only, description: The access rule's id.}
  access_key: {type: string, access: read_only, secret: true, description: "The client's secret, for `cephx`."}
  access_level: {type: string, default: rw, clear: rw, values: [rw, ro], description: Whether the client may write.}
  access_to:
    type: string
    access: create_only
    required: true
    compare: [ip]
    takes_other_text: true
    description: The client, such as a prefix or a user name.
    checks:
      - when: {access_type: ip, access_to: {not: ["*.*.*.*", "*:*"]}}
        message: With the type `ip`, write an address or a prefix.
  access_type:
    type: string
    access: create_only
    required: true
    values: [ip, user, cert, cephx]
    only_values: true
    description: How the client is recognised.
  metadata:
    type: map
    items: string
    starts_empty: true
    description: Keys and values of your own, kept with it.
    via:
      inline_on_create: true
      set: [{method: PUT, path: "/share-access-rules/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/share-access-rules/{id}/metadata/{item}", body: false}
  share_id:
    type: string
    access: create_only
    required: true
    ref: shared_file_system/share
    description: The share to open.
  state:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether the rule is in force (`active`), on its way, or in `error`.
  lock_visibility:
    type: bool
    access: create_only
    never_returned: true
    since: "2.82"
    default: false
    description: Hide the client and its key from other users.
  lock_deletion:
    type: bool
    access: create_only
    never_returned: true
    since: "2.82"
    default: false
    description: Keep other users from deleting the rule.
  lock_reason: {type: string, access: create_only, never_returned: true, since: "2.82", description: Why it is locked.}
go:
  openstack_sharedfilesystem_share_access_v2:
    import_id: ["{share_id}/{id}"]
    parents: {share_id: "{share_id}"}
    timeouts: [create, update, delete]
    # Manila changes the level in place only since microversion 2.88.
    required: [share_id, access_type, access_to, access_level: {replaces: true}]
    read_only: [access_key, state]
