typed_name: polystack_block_storage_quota_class_set
description: The default block storage quotas of all projects.
verified: true
path: /os-quota-class-sets/{name}
form: singleton
operations: [read, update]
key: quota_class_set
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: Its id.}
  backup_gigabytes: {type: int, refuses_null: true}
  backups: {type: int, refuses_null: true}
  gigabytes: {type: int, refuses_null: true}
  groups: {type: int, refuses_null: true}
  per_volume_gigabytes: {type: int, refuses_null: true}
  snapshots: {type: int, refuses_null: true}
  volumes: {type: int, refuses_null: true}
  name: {type: string, place: path, access: create_only, required: true, max_length: 255, description: Its name.}
law_exceptions:
  removed:
    Cinder has no call that takes a limit out of a class:
      [backup_gigabytes, backups, gigabytes, groups, per_volume_gigabytes, snapshots]
