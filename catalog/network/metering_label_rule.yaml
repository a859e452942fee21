typed_name: polystack_network_metering_label_rule
description: Traffic that a metering label counts or leaves out.
verified: true
path: /metering/metering-label-rules
operations: [create, read, delete, list]
key: metering_label_rule
list_key: metering_label_rules
attributes:
  id: {type: string, access: read_only, description: The metering label rule's id.}
  direction:
    type: string
    access: create_only
    required: true
    filter: direction
    values: [egress, ingress]
    only_values: true
    description: Whether it is for incoming or outgoing traffic.
  is_excluded:
    wire: excluded
    type: bool
    access: create_only
    default: false
    filter: excluded
    description: Leave this traffic out of the count.
  metering_label_id:
    type: string
    access: create_only
    required: true
    filter: metering_label_id
    ref: network/metering_label
    description: The label that counts it.
  project_id:
    aliases: [tenant_id]
    type: string
    access: create_only
    ref: identity/project
    description: The project that it belongs to.
  remote_ip_prefix:
    type: string
    access: create_only
    compare: [ip]
    null_replaces: true
    description: The older form of the source and destination prefixes, which Neutron has deprecated.
    checks:
      - when: {remote_ip_prefix: null, source_ip_prefix: null, destination_ip_prefix: null}
        message: Give `source_ip_prefix`, `destination_ip_prefix` or both.
  source_ip_prefix:
    type: string
    compare: [ip]
    filter: source_ip_prefix
    null_replaces: true
    description: The prefix that the traffic comes from.
    checks: [{when: {remote_ip_prefix: "*"}, message: It cannot stand beside `remote_ip_prefix`.}]
  destination_ip_prefix:
    type: string
    compare: [ip]
    filter: destination_ip_prefix
    null_replaces: true
    description: The prefix that the traffic goes to.
    checks: [{when: {remote_ip_prefix: "*"}, message: It cannot stand beside `remote_ip_prefix`.}]
