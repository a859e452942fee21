type:
  create: {name: "${unique}", is_public: false, extra_specs: {tier: 1, note: first}}
  update: {description: changed, extra_specs: {tier: 2}}
type_access:
  create: {volume_type_id: "${type}", project_id: "${identity/project}"}
type_encryption:
  create: {volume_type_id: "${type}", provider: luks, control_location: front-end, key_size: "256"}
  update: {key_size: 512, cipher: aes-xts-plain64}
qos_spec:
  create: {name: "${unique}", specs: {read_iops_sec: 100, write_iops_sec: 50}}
  update: {consumer: both, specs: {read_iops_sec: 200}}
qos_association:
  create: {qos_spec_id: "${qos_spec}", volume_type_id: "${type}"}
public_type:
  type: type
  create: {name: "${unique}"}
default_type:
  create: {project_id: "${identity/project}", volume_type_id: "${public_type}"}
  update: {volume_type_id: "${type}"}
quota_class_set:
  create: {name: "${unique}", volumes: 11}
  update: {volumes: "12"}
quota_set:
  create: {project_id: "${identity/project}", volumes: "33", gigabytes: 700}
  update: {gigabytes: 900}

volume:
  create: {name: "${unique}", size: "1", image_id: "${image/ubuntu}", metadata: {slot: 1, role: data}}
  update: {description: changed, size: 2, volume_type: "${public_type.name}", is_bootable: false, metadata: {slot: 2}}
plain_volume:
  type: volume
  create: {name: "${unique}", size: 1}
snapshot:
  create: {name: "${unique}", description: first, volume_id: "${plain_volume}", is_forced: true, metadata: {kept: 7}}
  update: {description: null, metadata: {}}
backed_up_volume:
  type: volume
  create: {name: "${unique}", size: 1}
backup:
  create: {name: "${unique}", volume_id: "${backed_up_volume}", metadata: {kept: 7}}
  update: {description: changed, metadata: {why: test}}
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

group_type:
  create: {name: "${unique}", group_specs: {note: 1}}
  update: {description: changed, group_specs: {other: 2}}
grouped_volume:
  type: volume
  create: {name: "${unique}", size: 1, volume_type: "${public_type.name}"}
group:
  create: {name: "${unique}", group_type: "${group_type}", volume_types: ["${public_type}"], volumes: ["${grouped_volume}"]}
  update: {description: changed}
group_snapshot:
  create: {name: "${unique}", group_id: "${group}"}
consistency_group:
  create: {name: "${unique}", volume_types: ["${public_type}"]}
  update: {description: changed}
consistent_volume:
  type: volume
  create: {name: "${unique}", size: 1, volume_type: "${public_type.name}", consistency_group_id: "${consistency_group}"}
consistency_group_snapshot:
  create: {name: "${unique}", consistencygroup_id: "${consistency_group}"}
  after: [consistent_volume]
