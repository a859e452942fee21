typed_name: polystack_compute_quota_set
description: A project's compute quotas.
verified: true
path: /os-quota-sets/{project_id}
form: singleton
operations: [read, update, delete]
key: quota_set
microversion: {preferred: "2.56"}
attributes:
  cores:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.cores}}
  fixed_ips: {type: int, access: read_only, noise: true}
  floating_ips: {type: int, access: read_only, noise: true}
  force: {type: bool, never_returned: true, default: false, when_removed: stays}
  injected_file_content_bytes: {type: int, access: read_only, noise: true}
  injected_file_path_bytes: {type: int, access: read_only, noise: true}
  injected_files: {type: int, access: read_only, noise: true}
  instances:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.instances}}
  key_pairs:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.key_pairs}}
  metadata_items:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.metadata_items}}
  networks: {type: int, access: read_only, noise: true}
  ram:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.ram}}
  security_group_rules: {type: int, access: read_only, noise: true}
  security_groups: {type: int, access: read_only, noise: true}
  server_groups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.server_groups}}
  server_group_members:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.server_group_members}}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_compute_quotaset_v2: {parents: {project_id: "{project_id}"}}
