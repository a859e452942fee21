defaults: {account: member}

default_type: {type: share_type, find: {name: default}}
zone: {type: availability_zone, find: {name: nova}}
pool: {type: storage_pool, account: admin, find: {backend: first}}
scheduler: {type: service, account: admin, find: {binary: manila-scheduler}}

share_type:
  account: admin
  create:
    name: "${unique}"
    is_public: false
    extra_specs: {driver_handles_share_servers: false, snapshot_support: true, note: first}
  update:
    name: "${awkward}"
    description: changed
    extra_specs: {driver_handles_share_servers: false, snapshot_support: true, tier: 2}
share_type_access:
  account: admin
  create: {share_type_id: "${share_type}", project_id: "${current_project_id}"}
served_type:
  type: share_type
  account: admin
  create: {name: "${unique}", extra_specs: {driver_handles_share_servers: "True"}}
replicated_type:
  type: share_type
  account: admin
  create: {name: "${unique}", extra_specs: {driver_handles_share_servers: "False", replication_type: readable}}
withdrawn_type:
  type: share_type
  account: admin
  create: {name: "${unique}", extra_specs: {driver_handles_share_servers: "False"}}
  update: {is_public: false}
share_group_type:
  account: admin
  create: {name: "${unique}", is_public: false, share_types: ["${default_type}"], group_specs: {note: first, tier: 1}}
  update: {group_specs: {tier: 2}}
share_group_type_access:
  account: admin
  create: {share_group_type_id: "${share_group_type}", project_id: "${current_project_id}"}

quota_class_set:
  account: admin
  create: {name: "${unique}"}
  update: &quotas
    shares: "12"
    gigabytes: 900
    per_share_gigabytes: 90
    snapshots: 13
    snapshot_gigabytes: 800
    share_networks: 14
    share_groups: 15
    share_group_snapshots: 16
    share_replicas: 17
    replica_gigabytes: 700
    backups: 18
    backup_gigabytes: 600
  drift: {shares: 19}
  cannot_clear: &numbers
    A quota is always a number:
      [shares, gigabytes, per_share_gigabytes, snapshots, snapshot_gigabytes, share_networks, share_groups,
       share_group_snapshots, share_replicas, replica_gigabytes, backups, backup_gigabytes]
quota_set:
  account: admin
  create: {project_id: "${identity/project}", shares: 11}
  update: *quotas
  drift: {shares: 19}
  cannot_clear: *numbers

share:
  create: {name: "${unique}", share_protocol: nfs, size: "2", share_type: default, metadata: {slot: 1, role: data}}
  update: {name: "${awkward}", description: changed, size: 3, metadata: {slot: 2}}
  drift: {size: 1}
  reads: {share_type: "${default_type}"}
  other: {share_type: "${replicated_type}", share_protocol: CIFS}
plain_share:
  type: share
  create: {name: "${unique}", share_protocol: NFS, size: 1, availability_zone: "${zone.name}"}
export_location:
  find: {share_id: "${plain_share}", is_preferred: true}
access_rule:
  create: {share_id: "${plain_share}", access_type: ip, access_to: 192.0.2.0/24, metadata: {why: test, slot: 1}}
  update: {access_level: ro, metadata: {slot: 2}}
  other: {access_to: 192.0.2.7, access_type: user}
locked_rule:
  type: access_rule
  create:
    share_id: "${plain_share}"
    access_type: ip
    access_to: 198.51.100.7
    lock_deletion: true
    lock_visibility: true
    lock_reason: in use
lockable_rule:
  type: access_rule
  create: {share_id: "${plain_share}", access_type: ip, access_to: 198.51.100.8}
resource_lock:
  create: {resource_id: "${lockable_rule}", resource_type: access_rule, resource_action: show}
  update: {resource_action: delete, lock_reason: changed}
  cannot_clear:
    Manila refuses every change to `show`, so only the default can follow it: [resource_action]
share_lock:
  type: resource_lock
  create: {resource_id: "${plain_share}"}
share_snapshot:
  create: {name: "${unique}", share_id: "${plain_share}", metadata: {slot: 1, role: data}}
  update: {name: "${awkward}", description: changed, metadata: {slot: 2}}
restored_share:
  type: share
  create: {name: "${unique}", share_protocol: NFS, size: 1, snapshot_id: "${share_snapshot}"}
offered_share:
  type: share
  create: {name: "${unique}", share_protocol: NFS, size: 1}
share_transfer:
  create: {name: "${awkward}", share_id: "${offered_share}"}
replicated_share:
  type: share
  create: {name: "${unique}", share_protocol: NFS, size: 1, share_type: "${replicated_type}"}
share_replica:
  create: {share_id: "${replicated_share}", availability_zone: "${zone.name}"}

share_group:
  create: {name: "${unique}", share_types: ["${default_type}"]}
  update: {name: "${awkward}", description: changed}
grouped_share:
  type: share
  create: {name: "${unique}", share_protocol: NFS, size: 1, share_group_id: "${share_group}"}
share_group_snapshot:
  after: [grouped_share]
  create: {name: "${unique}", share_group_id: "${share_group}"}
  update: {name: "${awkward}", description: changed}
member:
  find: {group_snapshot_id: "${share_group_snapshot}"}

share_network:
  create: {name: "${unique}"}
  update:
    name: "${awkward}"
    description: changed
    neutron_net_id: "${network/private}"
    neutron_subnet_id: "${network/private_subnet}"
share_network_subnet:
  create: {share_network_id: "${share_network}", availability_zone: "${zone.name}", metadata: {slot: 1, role: data}}
  update: {metadata: {slot: 2}}
  varies:
    The network is renamed meanwhile: [share_network_name]
security_service:
  create: {name: "${unique}", type: ldap}
  secrets: {password: "${UNIQUE}_FIRST"}
  update:
    name: "${awkward}"
    description: changed
    type: kerberos
    dns_ip: 192.0.2.53
    server: directory.example.test
    domain: example.test
    user: joiner
    password: "${UNIQUE}_SECOND"
    ou: storage
    default_ad_site: north
share_network_security_service:
  create: {share_network_id: "${share_network}", security_service_id: "${security_service}"}
served_network:
  type: share_network
  create: {name: "${unique}"}
served_share:
  type: share
  account: admin
  create:
    {name: "${unique}", share_protocol: NFS, size: 1, share_type: "${served_type}", share_network_id: "${served_network}"}
  update: {is_public: true}
