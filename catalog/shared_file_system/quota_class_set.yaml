typed_name: polystack_shared_file_system_quota_class_set
description: The default share quotas of all projects.
verified: true
path: /quota-class-sets/{name}
form: singleton
operations: [read, update]
key: quota_class_set
microversion: {minimum: "2.7", preferred: "2.80"}
attributes:
  share_groups: {type: int, since: "2.40", refuses_null: true}
  share_group_snapshots: {type: int, since: "2.40", refuses_null: true}
  snapshots: {type: int, refuses_null: true}
  snapshot_gigabytes: {type: int, refuses_null: true}
  shares: {type: int, refuses_null: true}
  share_networks: {type: int, refuses_null: true}
  share_replicas: {type: int, since: "2.53", refuses_null: true}
  gigabytes: {type: int, refuses_null: true}
  replica_gigabytes: {type: int, since: "2.53", refuses_null: true}
  per_share_gigabytes: {type: int, since: "2.62", refuses_null: true}
  backups: {type: int, since: "2.80", refuses_null: true}
  backup_gigabytes: {type: int, since: "2.80", refuses_null: true}
  name:
    aliases: [id]
    type: string
    place: path
    access: create_only
    required: true
    max_length: 255
    description: Its name.
law_exceptions:
  removed:
    Manila has no call that takes a limit out of a class:
      [backups, backup_gigabytes, gigabytes, per_share_gigabytes, replica_gigabytes, shares, share_groups, share_group_snapshots, share_networks, share_replicas, snapshots, snapshot_gigabytes]
