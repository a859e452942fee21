typed_name: polystack_shared_file_system_quota_set
description: A project's share quotas.
verified: true
path: /quota-sets/{project_id}
form: singleton
operations: [read, update, delete]
key: quota_set
microversion: {minimum: "2.7", preferred: "2.80"}
attributes:
  gigabytes: {type: int, refuses_null: true}
  snapshots: {type: int, refuses_null: true}
  shares: {type: int, refuses_null: true}
  snapshot_gigabytes: {type: int, refuses_null: true}
  share_groups: {type: int, since: "2.40", refuses_null: true}
  share_group_snapshots: {type: int, since: "2.40", refuses_null: true}
  share_networks: {type: int, refuses_null: true}
  share_replicas: {type: int, since: "2.53", refuses_null: true}
  replica_gigabytes: {type: int, since: "2.53", refuses_null: true}
  per_share_gigabytes: {type: int, since: "2.62", refuses_null: true}
  backups: {type: int, since: "2.80", refuses_null: true}
  backup_gigabytes: {type: int, since: "2.80", refuses_null: true}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
