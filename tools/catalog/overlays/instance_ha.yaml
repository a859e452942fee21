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
    required: [name, type, control_attributes]
    attributes:
      id: *by_uuid
      on_maintenance: {type: bool}
      reserved: {type: bool}

  notification:
    id: notification_uuid
    settable: [type, hostname, generated_time, payload]
    required: [type, hostname, generated_time, payload]
    never_returned: [hostname]
    attributes:
      id: {read: notification_uuid}
      generated_time: {compare: [time]}
      # The failure's description.
      payload: {type: object, secret: false}

  segment:
    id: uuid
    required: [name, recovery_method, service_type]
    attributes: {id: *by_uuid}

  vmove:
    id: uuid
    attributes: {id: *by_uuid}
