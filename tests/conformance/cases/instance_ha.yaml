defaults: {account: admin}

segment:
  create: {name: "${unique}", recovery_method: auto, service_type: COMPUTE}
  update: {name: "${awkward}", description: changed, recovery_method: reserved_host, service_type: other, is_enabled: false}
watched_segment:
  type: segment
  create: {name: "${unique}", recovery_method: auto, service_type: COMPUTE}
host:
  create: {segment_id: "${watched_segment}", name: lab, type: COMPUTE, control_attributes: SSH}
  update: {type: other, control_attributes: IPMI, reserved: true, on_maintenance: true}
  cannot_update:
    It must be the name of a compute host, and the lab has one: [name]
# Masakari ignores a guest's start, so nothing is recovered.
notification:
  create:
    type: VM
    hostname: "${host.name}"
    generated_time: "2026-01-02T03:04:05"
    payload: {event: LIFECYCLE, vir_domain_event: STARTED, instance_uuid: "${uuid}"}
  reads: {generated_time: "2026-01-02T03:04:05.000000"}
