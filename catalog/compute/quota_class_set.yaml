typed_name: polystack_compute_quota_class_set
description: The default compute quotas of all projects.
verified: true
path: /os-quota-class-sets/{name}
form: singleton
operations: [read, update]
key: quota_class_set
microversion: {preferred: "2.56"}
belongs_to: nobody
# Nova gave up the quotas that are marked as noise, with its own networking and file injection.
attributes:
  id: {type: string, access: read_only, description: The quota class set's id.}
  cores: {type: int, refuses_null: true, description: "The most virtual CPUs, or -1 for no limit."}
  fixed_ips: {type: int, access: read_only, noise: true}
  floating_ips: {type: int, access: read_only, noise: true}
  injected_file_content_bytes: {type: int, access: read_only, noise: true}
  injected_file_path_bytes: {type: int, access: read_only, noise: true}
  injected_files: {type: int, access: read_only, noise: true}
  instances: {type: int, refuses_null: true, description: "The most servers, or -1 for no limit."}
  key_pairs: {type: int, refuses_null: true, description: The most key pairs of each user.}
  metadata_items: {type: int, refuses_null: true, description: The most metadata keys on one server.}
  networks: {type: int, access: read_only, noise: true}
  ram: {type: int, refuses_null: true, description: "The most memory in MiB, or -1 for no limit."}
  security_group_rules: {type: int, access: read_only, noise: true}
  security_groups: {type: int, access: read_only, noise: true}
  server_groups: {type: int, refuses_null: true, description: The most server groups.}
  server_group_members: {type: int, refuses_null: true, description: The most servers in one group.}
  name:
    type: string
    place: path
    access: create_only
    required: true
    max_length: 255
    description: The quota class. Only `default` has an effect.
law_exceptions:
  removed:
    Nova has no call that takes a limit out of a class:
      [cores, instances, key_pairs, metadata_items, ram, server_groups, server_group_members]
