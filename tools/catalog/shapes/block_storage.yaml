backup:
  string: [encryption_key_id, volume_name]
consistency_group:
  string: [availability_zone]
default_type:
  typed_name: polystack_block_storage_default_volume_type
group_type:
  starts_empty: [group_specs]
qos_spec:
  starts_empty: [specs]
  attributes:
    consumer: {type: string, values: [back-end, front-end, both]}
snapshot:
  noise: [consumes_quota, progress]
transfer:
  typed_name: polystack_block_storage_volume_transfer
  string: [auth_key]
type:
  typed_name: polystack_block_storage_volume_type
  starts_empty: [extra_specs]
type_access:
  typed_name: polystack_block_storage_volume_type_access
type_encryption:
  typed_name: polystack_block_storage_volume_type_encryption
  string: [encryption_id]
  attributes:
    control_location: {type: string, values: [front-end, back-end]}
    provider: {argument: encryption_provider}
volume:
  noise: [cluster_name, consumes_quota, encryption_key_id, extended_replication_status, migration_id, migration_status,
          provider_id, replication_driver_data, replication_status, service_uuid, shared_targets, volume_image_metadata]
  string: [encryption_key_id, host, migration_id, replication_driver_data]
  attributes:
    attachments:
      fields:
        id: {type: string, noise: true}
        volume_id: {type: string, noise: true}
        attachment_id: string
        server_id: string
        host_name: string
        device: string
        attached_at: string
    scheduler_hints:
      fields:
        same_host: {type: list(string), takes_one: true}
        different_host: {type: list(string), takes_one: true}
        local_to_instance: string
        query: {type: string, compare: [json]}
    volume_image_metadata: map(string)
