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
  id: {type: string, access: read_only, description: The share group snapshot's id.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The share group snapshot's status, such as `available`.
  share_group_id:
    type: string
    access: create_only
    required: true
    filter: share_group_id
    ref: shared_file_system/share_group
    description: The group whose shares to snapshot.
  description: {type: string, filter: description, starts_empty: true, description: A description in your own words.}
  created_at: {type: string, access: read_only, description: When it was created.}
  members:
    type: list
    access: read_only
    description: The snapshot of each share.
    fields:
      id: {type: string, description: That snapshot's id.}
      share_id: {type: string, description: The share's id.}
      size: {type: int, description: The size in GiB.}
      status: {type: string, description: That snapshot's status.}
  size: {type: int, access: read_only, description: The size in GiB.}
  share_protocol: {wire: share_proto, type: string, access: read_only, description: The protocol of its shares.}
  name: {type: string, filter: name, starts_empty: true, description: The share group snapshot's name.}
