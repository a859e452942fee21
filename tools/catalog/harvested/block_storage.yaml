# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
attachment:
  attach_mode: {"type": "string", "values": ["ro", "rw"]}
  attached_at: {"type": "string"}
  detached_at: {"type": "string"}
  id: {"type": "string"}
  instance: {"type": "string"}
  status: {"type": "string"}
  volume_id: {"type": "string"}
backup:
  availability_zone: {"type": "string"}
  container: {"type": "string"}
  created_at: {"type": "string"}
  data_timestamp: {"type": "string"}
  description: {"type": "string"}
  fail_reason: {"type": "string"}
  has_dependent_backups: {"type": "bool"}
  id: {"type": "string"}
  name: {"type": "string"}
  object_count: {"type": "int"}
  size: {"type": "int"}
  snapshot_id: {"type": "string"}
  status: {"type": "string"}
  updated_at: {"type": "string"}
  volume_id: {"type": "string"}
consistency_group:
  description: {"type": "string"}
  name: {"type": "string"}
consistency_group_snapshot:
  consistencygroup_id: {"type": "string"}
  description: {"type": "string"}
  name: {"type": "string"}
group:
  availability_zone: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  group_snapshot_id: {"type": "string"}
  group_type: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
  replication_status: {"type": "string"}
  source_group_id: {"type": "string"}
  status: {"type": "string"}
  volume_types: {"type": "list", "items": "string"}
group_snapshot:
  created_at: {"type": "string"}
  description: {"type": "string"}
  group_id: {"type": "string"}
  group_type_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
  status: {"type": "string"}
group_type:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
qos_spec:
  id: {"type": "string"}
  name: {"type": "string"}
snapshot:
  consumes_quota: {"type": "bool"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  group_snapshot_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  progress: {"type": "string"}
  project_id: {"type": "string"}
  size: {"type": "int"}
  status: {"type": "string"}
  updated_at: {"type": "string"}
  volume_id: {"type": "string"}
transfer:
  created_at: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  volume_id: {"type": "string"}
type:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  qos_specs_id: {"type": "string"}
type_encryption:
  cipher: {"type": "string"}
  provider: {"type": "string"}
volume:
  availability_zone: {"type": "string"}
  backup_id: {"type": "string"}
  cluster_name: {"type": "string"}
  consistency_group_id: {"type": "string"}
  consumes_quota: {"type": "bool"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  group_id: {"type": "string"}
  id: {"type": "string"}
  image_id: {"type": "string"}
  is_encrypted: {"type": "bool"}
  is_multiattach: {"type": "bool"}
  name: {"type": "string"}
  provider_id: {"type": "string"}
  replication_status: {"type": "string"}
  service_uuid: {"type": "string"}
  shared_targets: {"type": "bool"}
  snapshot_id: {"type": "string"}
  source_volume_id: {"type": "string"}
  status: {"type": "string"}
  updated_at: {"type": "string"}
  user_id: {"type": "string"}
  volume_type: {"type": "string"}
  volume_type_id: {"type": "string"}
