typed_name: polystack_shared_file_system_quota_class_set
description: The default share quotas of all projects.
verified: true
path: /quota-class-sets/{name}
form: singleton
operations: [read, update]
key: quota_class_set
microversion: {minimum: "2.7", preferred: "2.80"}
attributes:
  share_groups: {type: int, since: "2.40", refuses_null: true, description: The most share groups.}
  share_group_snapshots:
    type: int
    since: "2.40"
    refuses_null: true
    description: The most snapshots of share groups.
  snapshots: {type: int, refuses_null: true, description: "The most snapshots, or -1 for no limit."}
  snapshot_gigabytes: {type: int, refuses_null: true, description: "The most GiB in snapshots, or -1 for no limit."}
  shares: {type: int, refuses_null: true, description: "The most shares, or -1 for no limit."}
  share_networks: {type: int, refuses_null: true, description: The most share networks.}
  share_replicas: {type: int, since: "2.53", refuses_null: true, description: The most replicas.}
  gigabytes: {type: int, refuses_null: true, description: "The most GiB in shares, or -1 for no limit."}
  replica_gigabytes: {type: int, since: "2.53", refuses_null: true, description: The most GiB in replicas.}
  per_share_gigabytes:
    type: int
    since: "2.62"
    refuses_null: true
    description: The largest share in GiB, or -1 for no limit.
  backups: {type: int, since: "2.80", refuses_null: true, description: The most backups.}
  backup_gigabytes: {type: int, since: "2.80", refuses_null: true, description: The most GiB in backups.}
  name:
    aliases: [id]
    type: string
    place: path
    access: create_only
    required: true
    max_length: 255
    description: The quota class. Only `default` has an effect.
law_exceptions:
  removed:
    Manila has no call that takes a limit out of a class:
      [backups, backup_gigabytes, gigabytes, per_share_gigabytes, replica_gigabytes, shares, share_groups, share_group_snapshots, share_networks, share_replicas, snapshots, snapshot_gigabytes]
