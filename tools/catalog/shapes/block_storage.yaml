default_type:
  typed_name: polystack_block_storage_default_volume_type
transfer:
  typed_name: polystack_block_storage_volume_transfer
type:
  typed_name: polystack_block_storage_volume_type
type_access:
  typed_name: polystack_block_storage_volume_type_access
type_encryption:
  typed_name: polystack_block_storage_volume_type_encryption
  attributes:
    provider: {argument: encryption_provider}
