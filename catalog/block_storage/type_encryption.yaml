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
  id: {read: encryption_id, type: string, access: read_only, description: Its id.}
  cipher: {type: string, starts_empty: true}
  control_location: {type: string, required: true, refuses_null: true, values: [front-end, back-end]}
  deleted: {access: read_only, noise: true}
  deleted_at: {type: string, access: read_only, noise: true}
  encryption_id: {type: string, access: read_only}
  key_size: {type: int, starts_empty: true}
  provider: {type: string, required: true, refuses_null: true, argument: encryption_provider}
  volume_type_id: {type: string, place: path, access: create_only, required: true, ref: block_storage/type}
