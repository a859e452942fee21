typed_name: polystack_block_storage_snapshot
description: A volume as it was at one moment.
verified: true
path: /snapshots
key: snapshot
list_key: snapshots
microversion: {preferred: "3.65"}
list: {path: /snapshots/detail}
list_matches_read: true
status: {ready: [available], failed: [error*], gone: [deleted], on_delete: busy}
queue_under: [volume_id]
use: [timestamps]
usable_if: {status: [available, backing-up, restoring]}
uses_quota: [{of: block_storage/limits, name: snapshots}]
removal: [{next_step: "Delete it with `openstack volume snapshot delete {id}`."}]
attributes:
  id: {type: string, access: read_only, description: The snapshot's id.}
  consumes_quota: {type: bool, access: read_only, noise: true}
  description: {type: string, starts_empty: true, max_length: 255, description: A description in your own words.}
  group_snapshot_id:
    type: string
    access: read_only
    ref: block_storage/group_snapshot
    description: The group snapshot that it is a part of.
  is_forced:
    wire: force
    type: bool
    access: create_only
    never_returned: true
    default: false
    description: Take the snapshot although the volume is attached.
  progress:
    wire: os-extended-snapshot-attributes:progress
    type: string
    access: read_only
    follows: ["*"]
    noise: true
  project_id:
    wire: os-extended-snapshot-attributes:project_id
    type: string
    access: read_only
    ref: identity/project
    description: The project that it belongs to.
  size: {type: int, access: read_only, description: The size in GiB.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The snapshot's status, such as `available`.
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
  volume_id:
    type: string
    access: create_only
    required: true
    filter: volume_id
    ref: block_storage/volume
    description: The volume to snapshot.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The snapshot's name.}
  metadata:
    type: map
    items: string
    starts_empty: true
    description: Keys and values of your own, kept with it.
    via:
      inline_on_create: true
      set: [{path: "/snapshots/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/snapshots/{id}/metadata/{item}"}
export: {}
go:
  data.openstack_blockstorage_snapshot_v3:
    optional: [most_recent]
    computed: [name, status, volume_id]
    read_only: [description, size, metadata]
