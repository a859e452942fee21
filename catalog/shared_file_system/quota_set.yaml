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
    description: The most GiB in shares, or -1 for no limit.
  snapshots:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.snapshots}}
    description: The most snapshots, or -1 for no limit.
  shares:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.shares}}
    description: The most shares, or -1 for no limit.
  snapshot_gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.snapshot_gigabytes}}
    description: The most GiB in snapshots, or -1 for no limit.
  share_groups:
    type: int
    since: "2.40"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_groups}}
    description: The most share groups.
  share_group_snapshots:
    type: int
    since: "2.40"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_group_snapshots}}
    description: The most snapshots of share groups.
  share_networks:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_networks}}
    description: The most share networks.
  share_replicas:
    type: int
    since: "2.53"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.share_replicas}}
    description: The most replicas.
  replica_gigabytes:
    type: int
    since: "2.53"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.replica_gigabytes}}
    description: The most GiB in replicas.
  per_share_gigabytes:
    type: int
    since: "2.62"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.per_share_gigabytes}}
    description: The largest share in GiB, or -1 for no limit.
  backups:
    type: int
    since: "2.80"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.backups}}
    description: The most backups.
  backup_gigabytes:
    type: int
    since: "2.80"
    refuses_null: true
    when_removed: {read: {path: "/quota-sets/{project_id}/defaults", reply: quota_set.backup_gigabytes}}
    description: The most GiB in backups.
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
