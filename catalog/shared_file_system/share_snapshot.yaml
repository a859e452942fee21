typed_name: polystack_shared_file_system_share_snapshot
description: A share as it was at one moment.
verified: true
path: /snapshots
key: snapshot
list_key: snapshots
microversion: {preferred: "2.73"}
update: {body: {snapshot: {display_name: "{name}", display_description: "{description}"}}}
list: {path: /snapshots/detail}
status: {ready: [available], failed: [error*, "*_error"], gone: [deleted, deferred_deleting], on_delete: busy}
usable_if: {status: [available, restoring]}
attributes:
  id: {type: string, access: read_only, description: The share snapshot's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, clear: "", starts_empty: true, description: A description in your own words.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  share_id:
    type: string
    access: create_only
    required: true
    filter: share_id
    ref: shared_file_system/share
    description: The share to snapshot.
  share_proto: {type: string, access: read_only, description: The share's protocol.}
  share_size: {type: int, access: read_only, description: "The share's size at the time, in GiB."}
  size: {type: int, access: read_only, description: The size in GiB.}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The share snapshot's status, such as `available`.
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
  metadata:
    type: map
    items: string
    since: "2.73"
    starts_empty: true
    description: Keys and values of your own, kept with it.
    via:
      inline_on_create: true
      set: [{path: "/snapshots/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/snapshots/{id}/metadata/{item}", body: false}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The share snapshot's name.}
  force:
    type: bool
    access: create_only
    never_returned: true
    default: false
    description: Take the snapshot although the share is busy.
export: {}
go:
  data.openstack_sharedfilesystem_snapshot_v2:
    computed: [name, description, status, share_id]
    read_only: [project_id, size, share_proto, share_size]
