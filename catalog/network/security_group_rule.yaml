typed_name: polystack_network_security_group_rule
description: Traffic that a security group allows.
verified: true
path: /security-group-rules
operations: [create, read, delete, list]
key: security_group_rule
list_key: security_group_rules
list_matches_read: true
id_filter: repeated
bulk_create: true
bulk_shares: [security_group_id, project_id]
unique:
  - security_group_id
  - direction
  - ether_type
  - protocol
  - port_range_min
  - port_range_max
  - remote_ip_prefix
  - remote_group_id
  - remote_address_group_id
equivalents:
  - given: {port_range_min: 1, port_range_max: 65535}
    reads_as: {port_range_min: null, port_range_max: null}
    imported_as_given: {protocol: [tcp, udp, sctp, 6, 17, 132]}
  - {given: {ether_type: IPv6, protocol: icmp}, reads_as: {ether_type: IPv6, protocol: ipv6-icmp}}
  - {given: {protocol: any}, reads_as: {protocol: null}}
  # Neutron refuses each of the next two as a duplicate of a rule without a prefix.
  - {given: {remote_ip_prefix: "0.0.0.0/0"}, reads_as: {remote_ip_prefix: null}, kept: true}
  - {given: {remote_ip_prefix: "::/0"}, reads_as: {remote_ip_prefix: null}, kept: true}
known_on_create: [description, project_id]
uses_quota: [{of: network/quota_details, name: security_group_rules}]
attributes:
  id: {type: string, access: read_only, description: The security group rule's id.}
  created_at: {type: string, access: read_only, description: When it was created.}
  description:
    type: string
    default: ""
    clear: ""
    filter: description
    max_length: 255
    description: A description in your own words.
  direction:
    type: string
    required: true
    filter: direction
    values: [ingress, egress]
    only_values: true
    description: Whether it is for traffic to the port or from it.
  ether_type:
    wire: ethertype
    type: string
    default: IPv4
    compare: [case]
    filter: ethertype
    null_replaces: true
    values: [IPv4, IPv6]
    only_values: true
    description: The IP version.
  port_range_max:
    type: int
    filter: port_range_max
    null_replaces: true
    unset_if_imported: 0
    range: [0, 65535]
    description: The last port, or the ICMP code.
    checks:
      - when:
          protocol: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136]
          port_range_min: "*"
          port_range_max: null
        message: Give `port_range_max` too. For one port, both are the same.
      - when:
          protocol: {not: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136, icmp, ipv6-icmp, icmpv6, 1, 58]}
          port_range_min: [null, 1]
          port_range_max: {not: 65535}
        message: Ports need a `protocol` that has them, such as `tcp` or `udp`.
      - when: {protocol: [icmp, ipv6-icmp, icmpv6, 1, 58], port_range_max: {not: [{below: 256}, 65535]}}
        message: For ICMP this is the code, from 0 to 255.
      - when: {protocol: [icmp, ipv6-icmp, icmpv6, 1, 58], port_range_min: null}
        message: An ICMP code needs a type in `port_range_min`.
  port_range_min:
    type: int
    filter: port_range_min
    null_replaces: true
    unset_if_imported: 0
    range: [0, 65535]
    description: The first port, or the ICMP type. Unset, any.
    checks:
      - when: {port_range_min: [0], port_range_max: [0], protocol: [icmp, ipv6-icmp, icmpv6, 1, 58]}
        is_warning: true
        message: "Ports 0 and 0 mean \"all\" to terraform-provider-openstack, but not to Neutron: a new ICMP rule would match only echo replies (type 0, code 0). For all, leave both out. For echo replies, leave out `port_range_max`."
      - when:
          protocol: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136]
          port_range_min: {above: "{port_range_max}"}
          port_range_max: "*"
        message: The first port is above the last one.
      - when: {protocol: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136], port_range_min: 0}
        message: Ports start at 1. For all ports, leave out `port_range_min` and `port_range_max`.
      - when:
          protocol: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136]
          port_range_min: null
          port_range_max: "*"
        message: Give `port_range_min` too. For one port, both are the same.
      - when:
          protocol: {not: [tcp, udp, sctp, dccp, udplite, 6, 17, 132, 33, 136, icmp, ipv6-icmp, icmpv6, 1, 58]}
          port_range_min: {not: 1}
        message: Ports need a `protocol` that has them, such as `tcp` or `udp`.
      - when: {protocol: [icmp, ipv6-icmp, icmpv6, 1, 58], port_range_min: {above: 255}}
        message: For ICMP this is the type, from 0 to 255.
  project_id:
    aliases: [tenant_id]
    type: string
    filter: project_id
    ref: identity/project
    description: The project that it belongs to.
  protocol:
    type: string
    compare: [case]
    synonyms:
      - [tcp, "6"]
      - [udp, "17"]
      - [icmp, "1"]
      - [ipv6-icmp, icmpv6, "58"]
      - [ah, "51"]
      - [dccp, "33"]
      - [egp, "8"]
      - [esp, "50"]
      - [gre, "47"]
      - [igmp, "2"]
      - [ipip, "4"]
      - [ipv6-encap, "41"]
      - [ipv6-frag, "44"]
      - [ipv6-nonxt, "59"]
      - [ipv6-opts, "60"]
      - [ipv6-route, "43"]
      - [ospf, "89"]
      - [pgm, "113"]
      - [rsvp, "46"]
      - [sctp, "132"]
      - [udplite, "136"]
      - [vrrp, "112"]
    filter: protocol
    null_replaces: true
    description: A name such as `tcp`, or a number. Unset, any.
    checks:
      - when:
          protocol:
            not:
              - {below: 256}
              - any
              - ah
              - dccp
              - egp
              - esp
              - gre
              - hopopt
              - icmp
              - icmpv6
              - igmp
              - ip
              - ipip
              - ipv6-encap
              - ipv6-frag
              - ipv6-icmp
              - ipv6-nonxt
              - ipv6-opts
              - ipv6-route
              - ospf
              - pgm
              - rsvp
              - sctp
              - tcp
              - udp
              - udplite
              - vrrp
        message: Write a name such as `tcp`, `udp` or `icmp`, or a number from 0 to 255.
      - when: {protocol: [ipv6-*, icmpv6, 41, 43, 44, 58, 59, 60], ether_type: [IPv4, null]}
        message: This protocol needs `ether_type = "IPv6"`.
  remote_group_id:
    type: string
    filter: remote_group_id
    ref: network/security_group
    null_replaces: true
    description: Allow the ports in this security group.
    checks:
      - when: {remote_ip_prefix: "*"}
        message: Give only one of `remote_ip_prefix`, `remote_group_id` and `remote_address_group_id`.
  remote_address_group_id:
    type: string
    access: create_only
    filter: remote_address_group_id
    ref: network/address_group
    null_replaces: true
    description: Allow the addresses in this address group.
    checks:
      - when: {remote_ip_prefix: "*"}
        message: Give only one of `remote_ip_prefix`, `remote_group_id` and `remote_address_group_id`.
      - when: {remote_group_id: "*"}
        message: Give only one of `remote_ip_prefix`, `remote_group_id` and `remote_address_group_id`.
  remote_ip_prefix:
    type: string
    compare: [ip]
    filter: remote_ip_prefix
    null_replaces: true
    description: Allow this prefix.
    checks:
      - when: {remote_ip_prefix: "*:*", ether_type: [IPv4, null]}
        message: An IPv6 prefix needs `ether_type = "IPv6"`.
      - {when: {remote_ip_prefix: {not: "*:*"}, ether_type: IPv6}, message: An IPv4 prefix needs `ether_type = "IPv4"`.}
  security_group_id:
    type: string
    required: true
    filter: security_group_id
    ref: network/security_group
    description: The group that it is in.
  updated_at: {type: string, access: read_only, description: When it last changed.}
  revision_number: {type: int, access: read_only, filter: revision_number, noise: true}
  normalized_cidr: {type: string, access: read_only, compare: [ip], filter: normalized_cidr, noise: true}
  belongs_to_default_sg: {type: bool, access: read_only, filter: belongs_to_default_sg, noise: true}
export:
  queries: [{project_id: "{current_project_id}"}]
  hook: security_group_rule
  skip:
    - if:
        direction: egress
        protocol: [null]
        remote_ip_prefix: [null]
        remote_group_id: [null]
        remote_address_group_id: [null]
        whole.delete_default_rules: [null]
      why: a default rule of its group
    - if: {whole.name: default, direction: ingress, protocol: [null], remote_group_id: "{security_group_id}"}
      why: a default rule of its group
  label: [security_group_id, direction, protocol, port_range_min]
go:
  openstack_networking_secgroup_rule_v2:
    timeouts: [delete]
    required: [direction, ethertype, security_group_id]
    optional: [description, port_range_min, port_range_max, protocol]
    computed: [remote_group_id, remote_ip_prefix, remote_address_group_id, tenant_id]
