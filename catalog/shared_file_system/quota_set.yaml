typed_name: polystack_shared_file_system_quota_set
description: A project's share quotas.
verified: true
path: /quota-sets/{project_id}
form: singleton
operations: [read, update, delete]
key: quota_set
microversion: {minimum: "2.7", preferred: "2.80"}
attributes:
  gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.gigabytes}}
  snapshots:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.snapshots}}
  shares:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.shares}}
  snapshot_gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.snapshot_gigabytes}}
  share_groups:
    type: int
    since: "2.40"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_groups}}
  share_group_snapshots:
    type: int
    since: "2.40"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_group_snapshots}}
  share_networks:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_networks}}
  share_replicas:
    type: int
    since: "2.53"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_replicas}}
  replica_gigabytes:
    type: int
    since: "2.53"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.replica_gigabytes}}
  per_share_gigabytes:
    type: int
    since: "2.62"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.per_share_gigabytes}}
  backups:
    type: int
    since: "2.80"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.backups}}
  backup_gigabytes:
    type: int
    since: "2.80"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.backup_gigabytes}}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
