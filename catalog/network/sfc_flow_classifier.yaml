typed_name: polystack_network_sfc_flow_classifier
description: Traffic to send through a service function chain.
verified: true
path: /sfc/flow_classifiers
key: flow_classifier
list_key: flow_classifiers
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The flow classifier's id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: The flow classifier's name.}
  ethertype:
    type: string
    access: create_only
    default: IPv4
    compare: [case]
    filter: ethertype
    description: The IP version, `IPv4` or `IPv6`.
    checks: [{when: {ethertype: {not: [IPv4, IPv6]}}, message: Write `IPv4` or `IPv6`.}]
  protocol:
    type: string
    access: create_only
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
    filter: protocol
    null_replaces: true
    description: The IP protocol, such as `tcp`. Unset, any.
    checks: [{when: {protocol: {not: [tcp, udp, icmp]}}, message: "Write `tcp`, `udp` or `icmp`."}]
  source_port_range_min:
    type: int
    access: create_only
    filter: source_port_range_min
    null_replaces: true
    range: [0, 65535]
    description: The first source port.
    checks:
      - when: {source_port_range_min: {above: "{source_port_range_max}"}, source_port_range_max: "*"}
        message: The first port is above the last one.
  source_port_range_max:
    type: int
    access: create_only
    filter: source_port_range_max
    null_replaces: true
    range: [0, 65535]
    description: The last source port.
  destination_port_range_min:
    type: int
    access: create_only
    filter: destination_port_range_min
    null_replaces: true
    range: [0, 65535]
    description: The first destination port.
    checks:
      - when: {destination_port_range_min: {above: "{destination_port_range_max}"}, destination_port_range_max: "*"}
        message: The first port is above the last one.
  destination_port_range_max:
    type: int
    access: create_only
    filter: destination_port_range_max
    null_replaces: true
    range: [0, 65535]
    description: The last destination port.
  source_ip_prefix:
    type: string
    access: create_only
    compare: [ip]
    null_replaces: true
    description: The prefix that the traffic comes from.
    checks:
      - {when: {source_ip_prefix: "*:*", ethertype: [IPv4, null]}, message: An IPv6 prefix needs `ethertype = "IPv6"`.}
      - {when: {source_ip_prefix: {not: "*:*"}, ethertype: IPv6}, message: An IPv4 prefix needs `ethertype = "IPv4"`.}
  destination_ip_prefix:
    type: string
    access: create_only
    compare: [ip]
    null_replaces: true
    description: The prefix that the traffic goes to.
    checks:
      - when: {destination_ip_prefix: "*:*", ethertype: [IPv4, null]}
        message: An IPv6 prefix needs `ethertype = "IPv6"`.
      - when: {destination_ip_prefix: {not: "*:*"}, ethertype: IPv6}
        message: An IPv4 prefix needs `ethertype = "IPv4"`.
  logical_source_port:
    type: string
    access: create_only
    filter: logical_source_port
    ref: network/port
    null_replaces: true
    description: The Neutron port that the traffic comes from.
  logical_destination_port:
    type: string
    access: create_only
    filter: logical_destination_port
    ref: network/port
    null_replaces: true
    description: The Neutron port that the traffic goes to.
  l7_parameters: {type: object, access: create_only, description: "Conditions on layer 7, where the driver has any."}
