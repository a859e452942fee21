endpoint: {microversion_name: accelerator}

# Cyborg wraps lists, but not single objects.
every_type: {key: null}

types:
  accelerator_request:
    create: {body: null, reply: arqs.0}
    settable: [device_profile_name]
    required: [device_profile_name]
    attributes:
      device_profile_name: {type: string}

  attribute:
    settable: [deployable_id, key, value]
    required: [deployable_id, key, value]

  device_profile:
    create: {body: ["{fields}"]}
    read: {reply: device_profile}
    read_only: [uuid]
    required: [name, groups]
    attributes:
      groups: {type: list}
