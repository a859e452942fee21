typed_name: polystack_network_conntrack_helper
description: Turns on a connection tracking helper, such as FTP's, on a router.
verified: true
path: /routers/{router_id}/conntrack_helpers
key: conntrack_helper
list_key: conntrack_helpers
unique: [protocol, port, helper]
attributes:
  id: {type: string, access: read_only, description: The conntrack helper's id.}
  router_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/router
    description: The router to turn it on for.
  helper:
    type: string
    required: true
    filter: helper
    refuses_null: true
    description: The netfilter helper, such as `ftp`, `tftp` or `sip`.
  protocol:
    type: string
    required: true
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
    refuses_null: true
    values: [dccp, icmp, ipv6-icmp, sctp, tcp, udp]
    description: The IP protocol to watch.
  port:
    type: int
    required: true
    filter: port
    refuses_null: true
    range: [1, 65535]
    description: The port to watch.
  project_id:
    aliases: [tenant_id]
    type: string
    access: create_only
    never_returned: true
    ref: identity/project
    description: The project that it belongs to.
export: {}
