typed_name: polystack_network_firewall_rule
description: Traffic that a firewall policy allows or refuses.
verified: true
path: /fwaas/firewall_rules
key: firewall_rule
list_key: firewall_rules
use: [description, project]
known_on_create:
  - action
  - description
  - destination_ip_address
  - destination_port
  - enabled
  - ip_version
  - project_id
  - protocol
  - shared
  - source_ip_address
  - source_port
attributes:
  id: {type: string, access: read_only, description: The firewall rule's id.}
  action:
    type: string
    default: deny
    clear: deny
    compare: [case]
    filter: action
    values: [allow, deny, reject]
    if_imported: {counts_as_set: []}
    description: What happens to matching traffic. `deny` drops it, and `reject` tells the sender.
  destination_ip_address:
    type: string
    compare: [ip]
    filter: destination_ip_address
    starts_empty: true
    if_imported: {counts_as_set: []}
    description: The destination's address or prefix. Unset, any.
  destination_port:
    type: string
    filter: destination_port
    starts_empty: true
    if_imported: {counts_as_set: []}
    description: The destination's port, or a range such as `80:90`. Unset, any.
  enabled:
    type: bool
    default: true
    clear: true
    filter: enabled
    refuses_null: true
    description: Set `false` to have policies skip it.
  ip_version:
    type: int
    default: 4
    clear: 4
    filter: ip_version
    values: [4, 6]
    refuses_null: true
    description: The IP version.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The firewall rule's name.}
  protocol:
    type: string
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
    filter: protocol
    values: [dccp, icmp, ipv6-icmp, sctp, tcp, udp]
    starts_empty: true
    if_imported: {counts_as_set: []}
    description: The IP protocol. Unset, any.
  shared:
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
  source_ip_address:
    type: string
    compare: [ip]
    filter: source_ip_address
    starts_empty: true
    if_imported: {counts_as_set: []}
    description: The source's address or prefix. Unset, any.
  source_port:
    type: string
    filter: source_port
    starts_empty: true
    if_imported: {counts_as_set: []}
    description: The source's port, or a range such as `80:90`. Unset, any.
  # Rules may be shared by several policies, so the server answers with a list.
  firewall_policy_id: {access: read_only, ref: network/firewall_policy, noise: true}
  position: {access: read_only, noise: true}
export:
  skip:
    - why: the cloud makes it for every project
      in_every_project: true
      if: {name: [default ingress ipv*, default egress ipv*]}
go:
  openstack_fw_rule_v2:
    only_in: "3.4"
    hook: firewall_rule
    optional:
      - name
      - description
      - protocol: {default: any, values: {any: null}}
      - action: {default: deny}
      - ip_version: {default: 4}
      - source_ip_address
      - destination_ip_address
      - source_port
      - destination_port
      - shared
      - enabled: {default: true}
    computed: [tenant_id, project_id]
  data.openstack_fw_rule_v2:
    optional:
      - rule_id: {to: id, unread: true}
      - name
      - description
      - protocol: {values: {any: null}}
      - action
      - ip_version
      - source_ip_address
      - destination_ip_address
      - source_port
      - destination_port
    computed: [tenant_id, project_id, shared, enabled, firewall_policy_id: {type: list}]
