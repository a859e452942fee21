typed_name: polystack_block_storage_consistency_group_snapshot
description: A snapshot of all volumes in a consistency group.
verified: true
path: /cgsnapshots
operations: [create, read, delete, list]
key: cgsnapshot
list_key: cgsnapshots
list: {path: /cgsnapshots/detail}
status: {ready: [available], failed: [error*], gone: [deleted], on_delete: busy}
page_by_offset: true
attributes:
  id: {type: string, access: read_only, description: The consistency group snapshot's id.}
  consistencygroup_id:
    type: string
    required: true
    ref: block_storage/consistency_group
    description: The group whose volumes to snapshot.
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, max_length: 255, description: A description in your own words.}
  name: {type: string, max_length: 255, description: The consistency group snapshot's name.}
  status:
    type: string
    access: read_only
    description: The consistency group snapshot's status, such as `available`.
