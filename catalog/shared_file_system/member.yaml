description: One share's part of a group snapshot.
path: /share-group-snapshots/{group_snapshot_id}/members
operations: [list]
list_key: share_group_snapshot_members
microversion: {minimum: "2.31", preferred: "2.55"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
page_by_offset: true
attributes:
  id: {type: string, access: read_only}
  group_snapshot_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_group_snapshot
  created_at: {type: string, access: read_only}
  project_id: {type: string, access: read_only, ref: identity/project}
  share_group_snapshot_id: {type: string, access: read_only, ref: shared_file_system/share_group_snapshot}
  share_id: {type: string, access: read_only, ref: shared_file_system/share}
  share_protocol: {type: string, access: read_only}
  size: {type: int, access: read_only}
