typed_name: polystack_block_storage_quota_class_set
description: The default block storage quotas of all projects.
verified: true
path: /os-quota-class-sets/{name}
form: singleton
operations: [read, update]
key: quota_class_set
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: The quota class set's id.}
  backup_gigabytes: {type: int, refuses_null: true, description: "The most GiB in backups, or -1 for no limit."}
  backups: {type: int, refuses_null: true, description: "The most backups, or -1 for no limit."}
  gigabytes:
    type: int
    refuses_null: true
    description: The most GiB in volumes and snapshots together, or -1 for no limit.
  groups: {type: int, refuses_null: true, description: The most volume groups.}
  per_volume_gigabytes: {type: int, refuses_null: true, description: "The largest volume in GiB, or -1 for no limit."}
  snapshots: {type: int, refuses_null: true, description: "The most snapshots, or -1 for no limit."}
  volumes: {type: int, refuses_null: true, description: "The most volumes, or -1 for no limit."}
  name:
    type: string
    place: path
    access: create_only
    required: true
    max_length: 255
    description: The quota class. Only `default` has an effect.
law_exceptions:
  removed:
    Cinder has no call that takes a limit out of a class:
      [backup_gigabytes, backups, gigabytes, groups, per_volume_gigabytes, snapshots]
