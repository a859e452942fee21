typed_name: polystack_network_default_security_group_rule
description: A rule that new security groups start with.
verified: true
path: /default-security-group-rules
operations: [create, read, delete, list]
key: default_security_group_rule
list_key: default_security_group_rules
equivalents:
  - given: {port_range_min: 1, port_range_max: 65535}
    reads_as: {port_range_min: null, port_range_max: null}
    imported_as_given: {protocol: [tcp, udp, sctp, 6, 17, 132]}
  - {given: {ether_type: IPv6, protocol: icmp}, reads_as: {ether_type: IPv6, protocol: ipv6-icmp}}
  # Neutron refuses each of the next two as a duplicate of a rule without a prefix.
  - {given: {remote_ip_prefix: "0.0.0.0/0"}, reads_as: {remote_ip_prefix: null}, kept: true}
  - {given: {remote_ip_prefix: "::/0"}, reads_as: {remote_ip_prefix: null}, kept: true}
belongs_to: nobody
attributes:
  id: {type: string, access: read_only, description: Its id.}
  description: {type: string, default: "", clear: "", filter: description, description: Free text about it.}
  remote_group_id: {type: string, null_replaces: true}
  remote_address_group_id: {type: string, ref: network/address_group, null_replaces: true}
  direction: {type: string, required: true, filter: direction, values: [egress, ingress]}
  protocol:
    type: string
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
    filter: protocol
    null_replaces: true
  port_range_min: {type: int, filter: port_range_min, null_replaces: true}
  port_range_max: {type: int, filter: port_range_max, null_replaces: true}
  remote_ip_prefix: {type: string, compare: [ip], filter: remote_ip_prefix, null_replaces: true}
  ether_type:
    wire: ethertype
    type: string
    default: IPv4
    compare: [case]
    filter: ethertype
    null_replaces: true
    values: [IPv4, IPv6]
  used_in_default_sg: {type: bool, required: true, filter: used_in_default_sg}
  used_in_non_default_sg: {type: bool, required: true, filter: used_in_non_default_sg}
