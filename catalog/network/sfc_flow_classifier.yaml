typed_name: polystack_network_sfc_flow_classifier
description: Traffic to send through a service function chain.
verified: true
path: /sfc/flow_classifiers
key: flow_classifier
list_key: flow_classifiers
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  name: {type: string, clear: "", filter: name, starts_empty: true, description: Its name.}
  ethertype: {type: string, access: create_only, default: IPv4, compare: [case], filter: ethertype}
  protocol:
    type: string
    access: create_only
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
    filter: protocol
    null_replaces: true
  source_port_range_min: {type: int, access: create_only, filter: source_port_range_min, null_replaces: true}
  source_port_range_max: {type: int, access: create_only, filter: source_port_range_max, null_replaces: true}
  destination_port_range_min: {type: int, access: create_only, filter: destination_port_range_min, null_replaces: true}
  destination_port_range_max: {type: int, access: create_only, filter: destination_port_range_max, null_replaces: true}
  source_ip_prefix: {type: string, access: create_only, compare: [ip], null_replaces: true}
  destination_ip_prefix: {type: string, access: create_only, compare: [ip], null_replaces: true}
  logical_source_port:
    type: string
    access: create_only
    filter: logical_source_port
    ref: network/port
    null_replaces: true
  logical_destination_port:
    type: string
    access: create_only
    filter: logical_destination_port
    ref: network/port
    null_replaces: true
  l7_parameters: {type: object, access: create_only}
