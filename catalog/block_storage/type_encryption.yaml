typed_name: polystack_block_storage_volume_type_encryption
description: Makes a volume type's volumes encrypted.
verified: true
path: /types/{volume_type_id}/encryption
form: singleton
operations: [create, read, update, delete]
key: encryption
id: encryption_id
create: {method: POST}
read: {reply: ""}
# Cinder wants a last segment here, and does not look at it.
update: {path: "/types/{volume_type_id}/encryption/provider"}
delete: {path: "/types/{volume_type_id}/encryption/provider"}
# A type without encryption answers 200 and an empty object.
only_if: {control_location: [front-end, back-end]}
belongs_to: nobody
use: [timestamps]
attributes:
  id: {read: encryption_id, type: string, access: read_only, description: The type encryption's id.}
  cipher: {type: string, starts_empty: true, description: "The cipher and mode, such as `aes-xts-plain64`."}
  control_location:
    type: string
    required: true
    refuses_null: true
    values: [front-end, back-end]
    description: Whether Nova (`front-end`) or Cinder (`back-end`) encrypts.
  deleted: {access: read_only, noise: true}
  deleted_at: {type: string, access: read_only, noise: true}
  encryption_id: {type: string, access: read_only, description: The id of these encryption settings.}
  key_size: {type: int, starts_empty: true, description: The key's length in bits.}
  provider:
    type: string
    required: true
    refuses_null: true
    argument: encryption_provider
    description: The encryption format, usually `luks`.
  volume_type_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: block_storage/type
    description: The type to encrypt. It must have no volumes yet.
