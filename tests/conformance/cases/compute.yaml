defaults: {account: member}

tiny: {type: flavor, find: {name: m1.tiny}}
small: {type: flavor, find: {name: m1.small}}
host: {type: service, account: admin, find: {binary: nova-compute}}

aggregate:
  account: admin
  create: {name: "${unique}", metadata: {rack: 7, tier: gold}}
  update: {name: "${awkward}", metadata: {rack: 8}, hosts: ["${host.host}"]}
# A zone for the lab's one host would move every other test's servers into it.
empty_aggregate:
  type: aggregate
  account: admin
  create: {name: "${unique}"}
  update: {availability_zone: "${unique}"}
  cannot_clear:
    Nova refuses an empty zone: [availability_zone]
flavor:
  account: admin
  create: {name: "${unique}", ram: "512", vcpus: 1, disk: 1, swap: 0, is_public: false, extra_specs: {"hw:cpu_cores": 1, a: b}}
  update: {description: changed, extra_specs: {"hw:cpu_cores": 2}}
flavor_access:
  account: admin
  create: {flavor_id: "${flavor}", project_id: "${identity/project}"}
keypair:
  create:
    name: "${unique}"
    public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f test\n"
generated_keypair:
  type: keypair
  create: {name: "${unique}"}
quota_class_set:
  account: admin
  create: {name: "${unique}"}
  update: &limits {cores: "12", instances: 9, key_pairs: 13, metadata_items: 14, ram: 4096, server_groups: 15, server_group_members: 16}
  drift: {cores: 5}
  cannot_clear:
    Nova resets all limits or none: &limit_names [cores, instances, key_pairs, metadata_items, ram, server_groups, server_group_members]
quota_set:
  account: admin
  create: {project_id: "${identity/project}", cores: "33", instances: 7}
  update: {<<: *limits, force: true}
  drift: {cores: 5}
  cannot_update:
    Nova dropped them at microversions 2.36 and 2.57, which the case is above:
      [fixed_ips, floating_ips, security_groups, security_group_rules, injected_files, injected_file_content_bytes, injected_file_path_bytes]
  cannot_clear:
    Nova resets all limits or none: *limit_names
server_group:
  create: {name: "${unique}", policy: anti-affinity, rules: {max_server_per_host: "3"}}

server:
  create:
    name: "${unique} (1)"
    description: first
    image_id: "${image/ubuntu}"
    flavor_id: "${tiny}"
    key_name: "${keypair}"
    networks: [{uuid: "${network/private}"}]
    security_groups: [default]
    config_drive: true
    scheduler_hints: {group: "${server_group}"}
    metadata: {role: web, slot: 1}
    tags: [b, a]
  secrets: {user_data: IyEvYmluL3NoCmVjaG8gY29uZm9ybWFuY2UK, admin_password: "${unique}-password"}
  update:
    name: "${unique} (2)"
    description: changed
    access_ipv4: 192.0.2.4
    access_ipv6: "2001:db8::4"
    admin_password: "${unique}-other-password"
    disk_config: AUTO
    hostname: renamed
    flavor_id: "${small}"
    security_groups: ["${network/other_group.name}"]
    metadata: {slot: 2}
    tags: [c, a]
  warns: A resize shuts the server down
  cannot_clear:
    A server always has one: [admin_password, hostname]
    Nova takes only an address: [access_ipv4, access_ipv6]
# A member cannot delete a locked server, so each of these ends unlocked.
unlocked_server:
  type: server
  create: &locked {name: "${unique}", image_id: "${image/ubuntu}", flavor_id: "${tiny}", networks: none, is_locked: true}
  update: {is_locked: false}
  keep: [is_locked]
released_server:
  type: server
  create: *locked
  update: {is_locked: null}
  reads: {is_locked: false}
resting_server:
  type: server
  create: {name: "${unique}", image_id: "${image/ubuntu}", flavor_id: "${tiny}", networks: none, desired_status: PAUSED}
  update: {name: "${awkward}", desired_status: SHUTOFF}
  cannot_clear:
    A server always has a status: [desired_status]
rewired_server:
  type: server
  create: {name: "${unique}", image_id: "${image/ubuntu}", flavor_id: "${tiny}", networks: []}
  update: {networks: [{uuid: "${network/private}"}]}
  cannot_clear:
    A server keeps its interfaces when the line is deleted: [networks]
host_server:
  type: server
  create: {name: "${unique}", image_id: "${image/ubuntu}", flavor_id: "${tiny}", networks: [{uuid: "${network/private}"}]}
server_interface:
  create: {server_id: "${host_server}", net_id: "${network/private}", tag: second}
volume_attachment:
  create: {server_id: "${host_server}", volume_id: "${block_storage/plain_volume}", delete_on_termination: false}
  update: {delete_on_termination: true}
  other: {device: /dev/vdz, tag: other}
server_external_event:
  account: admin
  create: {server_uuid: "${host_server}", name: network-changed}
