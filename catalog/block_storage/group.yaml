typed_name: polystack_block_storage_group
description: Volumes that are managed and snapshotted together.
verified: true
path: /groups
key: group
list_key: groups
microversion: {minimum: "3.13", preferred: "3.38"}
read: {query: {list_volume: "true"}}
delete: {method: POST, path: "/groups/{id}/action", body: {delete: {delete-volumes: false}}}
list: {path: /groups/detail}
status: {ready: [available, in-use], failed: [error*], gone: [deleted], on_delete: busy}
use: [description]
attributes:
  id: {type: string, access: read_only, description: The group's id.}
  availability_zone: {type: string, access: create_only, description: The availability zone to put it in.}
  created_at: {type: string, access: read_only, description: When it was created.}
  group_snapshot_id:
    type: string
    access: read_only
    ref: block_storage/group_snapshot
    description: The group snapshot that it was made from.
  group_type:
    type: string
    access: create_only
    required: true
    ref: block_storage/group_type
    takes_name: true
    description: The kind of group.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
  replication_targets: {type: list, access: read_only, description: The backends that it is replicated to.}
  replication_status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether replication is on, and how it is doing.
  source_group_id:
    type: string
    access: read_only
    ref: block_storage/group
    description: The group that it was cloned from.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The group's status, such as `available` or `in-use`.
  volumes:
    type: set
    items: string
    ref: block_storage/volume
    description: The volumes in the group.
    via:
      add: {method: PUT, body: {group: {add_volumes: "{item}"}}, until: {status: [available]}}
      remove: {method: PUT, body: {group: {remove_volumes: "{item}"}}, until: {status: [available]}}
      remove_before_delete: true
    starts_empty: true
  volume_types:
    type: set
    items: string
    access: create_only
    required: true
    ref: block_storage/type
    takes_name: true
    description: The volume types that its volumes may have.
  name: {type: string, clear: "", starts_empty: true, description: The group's name.}
