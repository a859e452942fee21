typed_name: polystack_block_storage_volume_transfer
description: An offer of a volume to another project.
verified: true
path: /volume-transfers
operations: [create, read, delete, list]
key: transfer
list_key: transfers
microversion: {preferred: "3.55", minimum: "3.55"}
list: {path: /volume-transfers/detail}
page_by_offset: true
attributes:
  id: {type: string, access: read_only, description: The transfer's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  name: {type: string, max_length: 255, description: The transfer's name.}
  volume_id:
    type: string
    required: true
    ref: block_storage/volume
    description: The volume to offer. It must not be attached.
  auth_key:
    type: string
    access: read_only
    secret: true
    description: The secret with which the other project accepts the volume.
  links: {access: read_only, noise: true}
  no_snapshots: {type: bool, default: false, description: Transfer the volume without its snapshots.}
