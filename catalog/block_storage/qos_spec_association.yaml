description: A volume type that QoS specifications apply to.
path: /qos-specs/{qos_spec_id}/associations
operations: [list]
list_key: qos_associations
attributes:
  id: {type: string, access: read_only}
  association_type: {access: read_only}
  name: {type: string, access: read_only}
  qos_spec_id: {type: string, place: path, access: create_only, required: true, ref: block_storage/qos_spec}
