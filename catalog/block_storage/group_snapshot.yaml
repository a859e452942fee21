typed_name: polystack_block_storage_group_snapshot
description: A snapshot of all volumes in a group.
verified: true
path: /group_snapshots
operations: [create, read, delete, list]
key: group_snapshot
list_key: group_snapshots
microversion: {minimum: "3.14", preferred: "3.29"}
list: {path: /group_snapshots/detail}
status: {ready: [available], failed: [error*], gone: [deleted], on_delete: busy}
attributes:
  id: {type: string, access: read_only, description: The group snapshot's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, max_length: 255, description: A description in your own words.}
  group_id: {type: string, required: true, ref: block_storage/group, description: The group whose volumes to snapshot.}
  group_type_id: {type: string, access: read_only, ref: block_storage/group_type, description: The type of that group.}
  name: {type: string, max_length: 255, description: The group snapshot's name.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  status: {type: string, access: read_only, description: "The group snapshot's status, such as `available`."}
