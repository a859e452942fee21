tiny: {type: flavor, find: {name: m1.tiny}}
small: {type: flavor, find: {name: m1.small}}
host: {type: service, find: {binary: nova-compute}}

aggregate:
  create: {name: "${unique}", metadata: {rack: 7, tier: gold}, hosts: ["${host.host}"]}
  update: {name: "${unique}-renamed", metadata: {rack: 8}}
emptied_aggregate:
  type: aggregate
  create: {name: "${unique}", metadata: {rack: 7}, hosts: ["${host.host}"]}
  update: {metadata: {}, hosts: []}
flavor:
  create: {name: "${unique}", ram: "512", vcpus: 1, disk: 1, swap: 0, is_public: false, extra_specs: {"hw:cpu_cores": 1, a: b}}
  update: {description: changed, extra_specs: {"hw:cpu_cores": 2}}
flavor_access:
  create: {flavor_id: "${flavor}", project_id: "${identity/project}"}
keypair:
  create:
    name: "${unique}"
    public_key: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4f test\n"
generated_keypair:
  type: keypair
  create: {name: "${unique}"}
quota_class_set:
  create: {name: "${unique}", cores: 11}
  update: {cores: "12"}
quota_set:
  create: {project_id: "${identity/project}", cores: "33", instances: 7}
  update: {instances: 9}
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
    description: null
    is_locked: false
    hostname: renamed
    flavor_id: "${small}"
    security_groups: []
    metadata: {slot: 2}
    tags: [c, a]
server_interface:
  create: {server_id: "${server}", net_id: "${network/private}", tag: second}
volume_attachment:
  create: {server_id: "${server}", volume_id: "${block_storage/plain_volume}", delete_on_termination: false}
  update: {delete_on_termination: true}
