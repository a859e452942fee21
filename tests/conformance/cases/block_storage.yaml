defaults: {account: member}

type:
  account: admin
  create: {name: "${unique}", is_public: false, extra_specs: {tier: 1, note: first}}
  update: {name: "${awkward}", description: changed, extra_specs: {tier: 2}}
hidden_type:
  type: type
  account: admin
  create: {name: "${unique}"}
  update: {is_public: false}
type_access:
  account: admin
  create: {volume_type_id: "${type}", project_id: "${identity/project}"}
type_encryption:
  account: admin
  create: {volume_type_id: "${type}", provider: luks, control_location: front-end, key_size: "256"}
  update: {key_size: 512, cipher: aes-xts-plain64, provider: plain, control_location: back-end}
qos_spec:
  account: admin
  create: {name: "${unique}", specs: {read_iops_sec: 100, write_iops_sec: 50}}
  update: {consumer: both, specs: {read_iops_sec: 200}}
qos_association:
  account: admin
  create: {qos_spec_id: "${qos_spec}", volume_type_id: "${type}"}
public_type:
  type: type
  account: admin
  create: {name: "${unique}"}
default_type:
  account: admin
  create: {project_id: "${identity/project}", volume_type_id: "${public_type}"}
  update: {volume_type_id: "${type}"}
  drift: {volume_type_id: "${public_type}"}
quota_class_set:
  account: admin
  create: {name: "${unique}", volumes: 11}
  update: &limits {volumes: "12", gigabytes: 900, backups: 13, backup_gigabytes: 800, groups: 14, per_volume_gigabytes: 70, snapshots: 15}
  drift: {volumes: 5}
  cannot_clear: &no_reset
    Cinder resets all limits or none: [volumes, gigabytes, backups, backup_gigabytes, groups, per_volume_gigabytes, snapshots]
quota_set:
  account: admin
  create: {project_id: "${identity/project}", volumes: "33", gigabytes: 700}
  update: *limits
  drift: {volumes: 5}
  cannot_clear: *no_reset

volume:
  create: {name: "${unique}", size: "1", image_id: "${image/ubuntu}", metadata: {slot: 1, role: data}}
  update:
    name: "${awkward}"
    description: changed
    size: 2
    volume_type: "${public_type.name}"
    is_bootable: false
    metadata: {slot: 2}
  keep: [is_bootable]
  cannot_clear:
    A volume always has one: [size, volume_type]
plain_volume:
  type: volume
  create: {name: "${unique}", size: 1}
snapshot:
  create: {name: "${unique}", description: first, volume_id: "${plain_volume}", is_forced: true, metadata: {kept: 7}}
  update: {name: "${awkward}", description: changed, metadata: {other: 8}}
backed_up_volume:
  type: volume
  create: {name: "${unique}", size: 1}
backup:
  create: {name: "${unique}", volume_id: "${backed_up_volume}", metadata: {kept: 7}}
  update: {name: "${awkward}", description: changed, metadata: {why: test}}
offered_volume:
  type: volume
  create: {name: "${unique}", size: 1}
transfer:
  create: {name: "${unique}", volume_id: "${offered_volume}"}
reserved_volume:
  type: volume
  create: {name: "${unique}", size: 1}
attachment:
  create: {volume_id: "${reserved_volume}", attach_mode: ro}
  update: {connector: {host: test, initiator: "iqn.2001-04.org.example:test"}}
  cannot_clear:
    Only deleting the attachment disconnects it: [connector]
bootable_volume:
  type: volume
  create: {name: "${unique}", size: 1}
  update: {is_bootable: true}

group_type:
  account: admin
  create: {name: "${unique}"}
hidden_group_type:
  type: group_type
  account: admin
  create: {name: "${unique}", group_specs: {note: 1}}
  update: {name: "${awkward}", description: changed, is_public: false, group_specs: {other: 2}}
grouped_volume: &typed_volume
  type: volume
  create: {name: "${unique}", size: 1, volume_type: "${public_type.name}"}
group:
  create: {name: "${unique}", group_type: "${group_type}", volume_types: ["${public_type}"], volumes: ["${grouped_volume}"]}
joining_volume: *typed_volume
growing_group:
  type: group
  create: {name: "${unique}", group_type: "${group_type}", volume_types: ["${public_type}"]}
  update: {name: "${awkward}", description: changed, volumes: ["${joining_volume}"]}
group_snapshot:
  create: {name: "${unique}", group_id: "${group}"}
joined_group:
  type: group
  create: {name: "${unique}", group_type: "${group_type}", volume_types: ["${public_type}"]}
volume_in_group:
  <<: *typed_volume
  update: {group_id: "${joined_group}"}
joined_consistency_group:
  type: consistency_group
  create: {name: "${unique}", volume_types: ["${public_type}"]}
volume_in_consistency_group:
  <<: *typed_volume
  update: {consistency_group_id: "${joined_consistency_group}"}
consistency_group:
  create: {name: "${unique}", volume_types: ["${public_type}"]}
  update: {name: "${awkward}", description: changed}
consistent_volume:
  type: volume
  create: {name: "${unique}", size: 1, volume_type: "${public_type.name}", consistency_group_id: "${consistency_group}"}
consistency_group_snapshot:
  create: {name: "${unique}", consistencygroup_id: "${consistency_group}"}
  after: [consistent_volume]
