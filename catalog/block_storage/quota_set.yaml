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
  backups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.backups}}
  gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.gigabytes}}
  groups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.groups}}
  per_volume_gigabytes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.per_volume_gigabytes}}
  snapshots:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.snapshots}}
  volumes:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.volumes}}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_blockstorage_quotaset_v2: {parents: {project_id: "{project_id}"}, only_in: "1.31"}
  openstack_blockstorage_quotaset_v3: {parents: {project_id: "{project_id}"}}
