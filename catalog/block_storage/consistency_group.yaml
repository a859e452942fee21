typed_name: polystack_block_storage_consistency_group
description: Volumes that are snapshotted together. Groups have superseded it.
verified: true
path: /consistencygroups
key: consistencygroup
list_key: consistencygroups
# From 3.6, a name and description can both be emptied.
microversion: {preferred: "3.6"}
delete: {method: POST, path: "/consistencygroups/{id}/delete", body: {consistencygroup: {force: false}}}
list: {path: /consistencygroups/detail}
status: {ready: [available], failed: [error*], gone: [deleted], on_delete: busy}
use: [description]
attributes:
  id: {type: string, access: read_only, description: The consistency group's id.}
  availability_zone: {type: string, access: create_only, description: The availability zone to put it in.}
  created_at: {type: string, access: read_only, description: When it was created.}
  name: {type: string, clear: "", starts_empty: true, description: The consistency group's name.}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: The consistency group's status, such as `available`.
  volume_types:
    type: set
    items: string
    joined_by: ","
    access: create_only
    required: true
    ref: block_storage/type
    takes_name: true
    description: The volume types that its volumes may have.
