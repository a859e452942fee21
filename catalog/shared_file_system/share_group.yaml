typed_name: polystack_shared_file_system_share_group
description: Shares that are snapshotted together.
verified: true
path: /share-groups
key: share_group
list_key: share_groups
microversion: {minimum: "2.31", preferred: "2.55"}
headers: {X-OpenStack-Manila-API-Experimental: "True"}
list: {path: /share-groups/detail}
status: {ready: [available], failed: [error*, "*_error"], gone: [deleted], on_delete: busy}
page_by_offset: true
attributes:
  id: {type: string, access: read_only, description: Its id.}
  availability_zone:
    type: string
    access: create_only
    must_exist: [{type: shared_file_system/availability_zone}]
    takes_name: true
    description: The availability zone.
  consistent_snapshot_support: {type: string, access: read_only}
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, starts_empty: true, description: Free text about it.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  share_group_snapshot_id:
    wire: source_share_group_snapshot_id
    type: string
    access: create_only
    ref: shared_file_system/share_group_snapshot
  share_group_type_id:
    type: string
    access: create_only
    ref: shared_file_system/share_group_type
    name_argument: share_group_type_name
  share_network_id: {type: string, access: create_only, ref: shared_file_system/share_network}
  share_types: {type: set, items: string, access: create_only, ref: shared_file_system/share_type}
  status: {type: string, access: read_only, follows: ["*"], description: Its present status.}
  name: {type: string, filter: name, starts_empty: true, description: Its name.}
