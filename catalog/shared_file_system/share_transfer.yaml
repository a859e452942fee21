typed_name: polystack_shared_file_system_share_transfer
description: An offer of a share to another project.
verified: true
path: /share-transfers
operations: [create, read, delete, list]
key: transfer
list_key: transfers
microversion: {minimum: "2.77"}
list: {path: /share-transfers/detail}
attributes:
  id: {type: string, access: read_only, description: The share transfer's id.}
  share_id:
    read: resource_id
    type: string
    required: true
    filter: resource_id
    ref: shared_file_system/share
    description: The share to offer.
  created_at: {type: string, access: read_only, description: When it was created.}
  name: {type: string, filter: name, max_length: 255, description: The share transfer's name.}
  resource_type: {type: string, access: read_only, description: "What is offered, which is `share`."}
  resource_id: {type: string, access: read_only, description: The id of what is offered.}
  auth_key:
    type: string
    access: read_only
    secret: true
    description: The secret with which the other project accepts the share.
  source_project_id: {type: string, access: read_only, ref: identity/project, description: The project that offers it.}
  # Set only once the transfer has been accepted, after which no list shows it.
  destination_project_id:
    type: string
    access: read_only
    ref: identity/project
    description: The project that has accepted it.
  accepted: {type: bool, access: read_only, description: Whether it has been accepted.}
  expires_at: {type: string, access: read_only, description: When the offer lapses.}
  links: {type: list, access: read_only, noise: true}
