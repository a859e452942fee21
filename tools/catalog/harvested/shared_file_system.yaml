# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
quota_class_set:
  backup_gigabytes: {"type": "int"}
  backups: {"type": "int"}
  gigabytes: {"type": "int"}
  per_share_gigabytes: {"type": "int"}
  replica_gigabytes: {"type": "int"}
  share_groups: {"type": "int"}
  share_networks: {"type": "int"}
  share_replicas: {"type": "int"}
  shares: {"type": "int"}
  snapshot_gigabytes: {"type": "int"}
  snapshots: {"type": "int"}
resource_lock:
  created_at: {"type": "string"}
  id: {"type": "string"}
  lock_context: {"type": "string"}
  lock_reason: {"type": "string"}
  project_id: {"type": "string"}
  resource_action: {"type": "string", "values": ["delete", "show"]}
  resource_id: {"type": "string"}
  resource_type: {"type": "string", "values": ["access_rule", "share"]}
  updated_at: {"type": "string"}
  user_id: {"type": "string"}
share_snapshot:
  created_at: {"type": "string"}
  project_id: {"type": "string"}
  share_proto: {"type": "string"}
  share_size: {"type": "int"}
  size: {"type": "int"}
  status: {"type": "string"}
  user_id: {"type": "string"}
