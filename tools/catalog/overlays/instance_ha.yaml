endpoint: {microversion_name: instance-ha}

anchors:
  # `id` is a row number, which no URL takes.
  - &by_uuid {read: uuid}

every_attribute:
  uuid: {access: read_only}

types:
  host:
    id: uuid
    read_only: [failover_segment_id]
    unique: [name]
    required: [name, type, control_attributes]
    attributes:
      id: *by_uuid
      type: {type: string}
      control_attributes: {type: string}
      on_maintenance: {type: bool, default: false, clear: false}
      reserved: {type: bool, default: false, clear: false}

  notification:
    id: notification_uuid
    # Until the recovery ends, its host and segment can be neither changed nor deleted. One in `error` is tried again.
    status: {ready: [finished, ignored], failed: [failed]}
    settable: [type, hostname, generated_time, payload]
    required: [type, hostname, generated_time, payload]
    never_returned: [hostname]
    attributes:
      id: {read: notification_uuid}
      type: {type: string}
      hostname: {type: string}
      generated_time: {type: string, compare: [time]}
      # The failure's description.
      payload: {type: object, secret: false}

  segment:
    id: uuid
    required: [name, recovery_method, service_type]
    unique: [name]
    attributes:
      id: *by_uuid
      recovery_method: {type: string}
      service_type: {type: string}
      is_enabled: {default: true, clear: true, since: "1.2"}

  vmove:
    id: uuid
    attributes: {id: *by_uuid}
