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
  id: {type: string, access: read_only, description: Its id.}
  consistencygroup_id: {type: string, required: true, ref: block_storage/consistency_group}
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, max_length: 255, description: Free text about it.}
  name: {type: string, max_length: 255, description: Its name.}
  status: {type: string, access: read_only, description: Its present status.}
