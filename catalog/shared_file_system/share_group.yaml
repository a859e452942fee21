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
  id: {type: string, access: read_only, description: The share group's id.}
  availability_zone:
    type: string
    access: create_only
    must_exist: [{type: shared_file_system/availability_zone}]
    takes_name: true
    description: The availability zone to put it in.
  consistent_snapshot_support:
    type: string
    access: read_only
    description: Whether its snapshots are consistent within a `pool` or a `host`.
  created_at: {type: string, access: read_only, description: When it was created.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  share_group_snapshot_id:
    wire: source_share_group_snapshot_id
    type: string
    access: create_only
    ref: shared_file_system/share_group_snapshot
    description: Fill it from this group snapshot.
  share_group_type_id:
    type: string
    access: create_only
    ref: shared_file_system/share_group_type
    name_argument: share_group_type_name
    description: The kind of group.
  share_network_id:
    type: string
    access: create_only
    ref: shared_file_system/share_network
    description: The share network of its shares.
  share_types:
    type: set
    items: string
    access: create_only
    ref: shared_file_system/share_type
    description: The share types that its shares may have.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The share group's status, such as `available`.
  name: {type: string, filter: name, starts_empty: true, description: The share group's name.}
