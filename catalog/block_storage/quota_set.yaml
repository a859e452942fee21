typed_name: polystack_block_storage_quota_set
description: A project's block storage quotas.
verified: true
path: /os-quota-sets/{project_id}
form: singleton
operations: [read, update, delete]
key: quota_set
attributes:
  backup_gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.backup_gigabytes}}
    description: The most GiB in backups, or -1 for no limit.
  backups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.backups}}
    description: The most backups, or -1 for no limit.
  gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.gigabytes}}
    description: The most GiB in volumes and snapshots together, or -1 for no limit.
  groups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.groups}}
    description: The most volume groups.
  per_volume_gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.per_volume_gigabytes}}
    description: The largest volume in GiB, or -1 for no limit.
  snapshots:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.snapshots}}
    description: The most snapshots, or -1 for no limit.
  volumes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.volumes}}
    description: The most volumes, or -1 for no limit.
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_blockstorage_quotaset_v2: {parents: {project_id: "{project_id}"}, only_in: "1.31"}
  openstack_blockstorage_quotaset_v3:
    id: "{project_id}/{region}"
    import_id: ["{project_id}/{region}", "{project_id}"]
    timeouts: [create, update, delete]
    stays: true
    required: [project_id]
    optional: [volume_type_quota: {to: "*", description: "Quotas of volume types, such as `volumes_ssd`."}]
    computed: &go_quotas
      - volumes: {keeps_zero: true}
      - snapshots: {keeps_zero: true}
      - gigabytes: {keeps_zero: true}
      - per_volume_gigabytes: {keeps_zero: true}
      - backups: {keeps_zero: true}
      - backup_gigabytes: {keeps_zero: true}
      - groups: {keeps_zero: true}
    parents: {project_id: "{project_id}"}
  data.openstack_blockstorage_quotaset_v3:
    id: "{project_id}/{region}"
    hook: volume_quota
    required: [project_id]
    computed: [volume_type_quota: {to: volume_type_quota, type: map}]
    read_only: *go_quotas
