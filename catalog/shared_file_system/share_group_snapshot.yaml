typed_name: polystack_shared_file_system_share_group_snapshot
description: A snapshot of all shares in a group.
verified: true
path: /share-group-snapshots
key: share_group_snapshot
list_key: share_group_snapshots
microversion: {minimum: "2.31", preferred: "2.55"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
list: {path: /share-group-snapshots/detail}
status: {ready: [available], failed: [error*, "*_error"], gone: [deleted], on_delete: busy}
page_by_offset: true
use: [project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  status: {type: string, access: read_only, filter: status, follows: ["*"], description: Its present status.}
  share_group_id:
    type: string
    access: create_only
    required: true
    filter: share_group_id
    ref: shared_file_system/share_group
  description: {type: string, filter: description, starts_empty: true, description: Free text about it.}
  created_at: {type: string, access: read_only, description: When it was created.}
  members:
    type: list
    access: read_only
    fields: {id: {type: string}, share_id: {type: string}, size: {type: int}, status: {type: string}}
  size: {type: int, access: read_only}
  share_protocol: {wire: share_proto, type: string, access: read_only}
  name: {type: string, filter: name, starts_empty: true, description: Its name.}
