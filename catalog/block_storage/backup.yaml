typed_name: polystack_block_storage_backup
description: A copy of a volume in backup storage.
verified: true
path: /backups
key: backup
list_key: backups
microversion: {preferred: "3.64"}
update: {since: "3.9"}
list: {path: /backups/detail}
status: {ready: [available], failed: [error*], gone: [deleted], reason: fail_reason, on_delete: busy}
timeout_minutes: 60
queue_under: [volume_id]
use: [timestamps]
usable_if: {status: [available, restoring]}
uses_quota: [{of: block_storage/limits, name: backups}]
attributes:
  id: {type: string, access: read_only, description: The backup's id.}
  availability_zone:
    type: string
    access: create_only
    since: "3.51"
    description: The availability zone to put it in.
  container: {type: string, access: create_only, description: The container or folder of the backup store to write to.}
  data_timestamp: {type: string, access: read_only, description: The moment whose data it holds.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  encryption_key_id: {type: string, access: read_only, description: The key that an encrypted volume's backup needs.}
  fail_reason: {type: string, access: read_only, repeats_input: true, description: Why the backup failed.}
  force:
    type: bool
    access: create_only
    never_returned: true
    default: false
    description: Back up a volume that is attached.
  has_dependent_backups:
    type: bool
    access: read_only
    description: Whether incremental backups build on it, which blocks its deletion.
  is_incremental:
    create_wire: incremental
    type: bool
    access: create_only
    default: false
    description: Store only what changed since the last backup.
  links: {type: list, access: read_only, noise: true}
  metadata:
    type: map
    items: string
    since: "3.43"
    starts_empty: true
    description: Keys and values of your own, kept with it.
  name: {type: string, filter: name, starts_empty: true, description: The backup's name.}
  object_count: {type: int, access: read_only, description: The number of objects that hold its data.}
  project_id:
    wire: os-backup-project-attr:project_id
    type: string
    access: read_only
    ref: identity/project
    description: The project that it belongs to.
  size: {type: int, access: read_only, description: The size in GiB.}
  snapshot_id:
    type: string
    access: create_only
    ref: block_storage/snapshot
    description: Back up this snapshot of the volume.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The backup's status, such as `available`.
  user_id: {type: string, access: read_only, ref: identity/user, description: The user that it belongs to.}
  volume_id:
    type: string
    access: create_only
    required: true
    filter: volume_id
    ref: block_storage/volume
    description: The volume to back up.
  volume_name: {type: string, access: read_only, description: The name of the volume that was backed up.}
export: {usual: {availability_zone: nova}, omit: [{attributes: [container]}]}
