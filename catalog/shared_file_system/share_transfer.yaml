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
  id: {type: string, access: read_only, description: Its id.}
  share_id: {read: resource_id, type: string, required: true, filter: resource_id, ref: shared_file_system/share}
  created_at: {type: string, access: read_only, description: When it was created.}
  name: {type: string, filter: name, max_length: 255, description: Its name.}
  resource_type: {type: string, access: read_only}
  resource_id: {type: string, access: read_only}
  auth_key: {type: string, access: read_only, secret: true}
  source_project_id: {type: string, access: read_only, ref: identity/project}
  # Set only once the transfer has been accepted, after which no list shows it.
  destination_project_id: {type: string, access: read_only, ref: identity/project}
  accepted: {type: bool, access: read_only}
  expires_at: {type: string, access: read_only}
  links: {type: list, access: read_only, noise: true}
