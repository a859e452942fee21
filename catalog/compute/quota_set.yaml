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
    description: The most virtual CPUs, or -1 for no limit.
  fixed_ips:
    type: int
    noise: true
    refuses_null: true
    description: The most fixed addresses of Nova's own networking. It needs a microversion below 2.36.
  floating_ips:
    type: int
    noise: true
    refuses_null: true
    description: The most floating addresses of Nova's own networking. It needs a microversion below 2.36.
  force:
    type: bool
    never_returned: true
    default: false
    when_removed: stays
    description: Accept a limit that is below what the project already uses.
  injected_file_content_bytes:
    type: int
    noise: true
    refuses_null: true
    description: The largest file that can be injected into a server, in bytes.
  injected_file_path_bytes:
    type: int
    noise: true
    refuses_null: true
    description: The longest path of an injected file, in bytes.
  injected_files:
    type: int
    noise: true
    refuses_null: true
    description: The most files that can be injected into one server.
  instances:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.instances}}
    description: The most servers, or -1 for no limit.
  key_pairs:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.key_pairs}}
    description: The most key pairs of each user.
  metadata_items:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.metadata_items}}
    description: The most metadata keys on one server.
  networks: {type: int, access: read_only, noise: true}
  ram:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.ram}}
    description: The most memory in MiB, or -1 for no limit.
  security_group_rules:
    type: int
    noise: true
    refuses_null: true
    description: The most rules in a group of Nova's own networking. It needs a microversion below 2.36.
  security_groups:
    type: int
    noise: true
    refuses_null: true
    description: The most groups of Nova's own networking. It needs a microversion below 2.36.
  server_groups:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.server_groups}}
    description: The most server groups.
  server_group_members:
    type: int
    refuses_null: true
    when_removed: {read: {path: "/os-quota-sets/{project_id}/defaults", reply: quota_set.server_group_members}}
    description: The most servers in one group.
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_compute_quotaset_v2:
    id: "{project_id}/{region}"
    import_id: ["{project_id}/{region}", "{project_id}"]
    timeouts: [create, update, delete]
    microversion: "2.1"
    stays: true
    required: [project_id]
    computed: &go_quotas
      - fixed_ips: {keeps_zero: true}
      - floating_ips: {keeps_zero: true}
      - injected_file_content_bytes: {keeps_zero: true}
      - injected_file_path_bytes: {keeps_zero: true}
      - injected_files: {keeps_zero: true}
      - key_pairs: {keeps_zero: true}
      - metadata_items: {keeps_zero: true}
      - ram: {keeps_zero: true}
      - security_group_rules: {keeps_zero: true}
      - security_groups: {keeps_zero: true}
      - cores: {keeps_zero: true}
      - instances: {keeps_zero: true}
      - server_groups: {keeps_zero: true}
      - server_group_members: {keeps_zero: true}
    parents: {project_id: "{project_id}"}
  data.openstack_compute_quotaset_v2:
    id: "{project_id}/{region}"
    microversion: "2.1"
    required: [project_id]
    read_only: *go_quotas
