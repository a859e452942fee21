typed_name: polystack_network_port_forwarding
description: Forwards a port of a floating address to a fixed address.
verified: true
path: /floatingips/{floatingip_id}/port_forwardings
key: port_forwarding
list_key: port_forwardings
unique: [protocol, external_port]
advice:
  - status: 404
    message: External network * is not reachable from subnet *
    retry_seconds: 60
    next_step: No router joins the two. Give that subnet an interface (`polystack_network_router_interface`) on a router whose gateway is that network. If there is one that takes long to make, name it in `depends_on`.
use: [description]
attributes:
  id: {type: string, access: read_only, description: The port forwarding's id.}
  floatingip_id:
    aliases: [floating_ip_id]
    type: string
    place: path
    access: create_only
    required: true
    ref: network/ip
    description: The floating address.
  internal_port_id:
    type: string
    required: true
    filter: internal_port_id
    ref: network/port
    refuses_null: true
    description: The Neutron port that has the fixed address.
  internal_ip_address:
    type: string
    required: true
    compare: [ip]
    refuses_null: true
    format: address
    description: The fixed address to forward to.
  internal_port:
    type: int
    refuses_null: true
    follows: [internal_port_range]
    range: [1, 65535]
    description: The port on the fixed address.
  external_port:
    type: int
    filter: external_port
    refuses_null: true
    follows: [external_port_range]
    range: [1, 65535]
    description: The port on the floating address.
  protocol:
    type: string
    required: true
    compare: [case]
    filter: protocol
    refuses_null: true
    values: [dccp, icmp, ipv6-icmp, sctp, tcp, udp]
    description: The IP protocol.
  external_port_range:
    type: string
    follows: [external_port]
    description: A range such as `80:90`, in place of `external_port`.
  internal_port_range:
    type: string
    follows: [internal_port]
    description: A range such as `80:90`, in place of `internal_port`.
  project_id:
    aliases: [tenant_id]
    type: string
    access: create_only
    never_returned: true
    ref: identity/project
    description: The project that it belongs to.
export:
  omit: [{if: {external_port: "*", internal_port: "*"}, attributes: [external_port_range, internal_port_range]}]
  label: [floatingip_id, protocol, external_port]
  takes_address: [internal_ip_address]
  after: [{type: network/router_interface, sharing: subnet_id}]
go:
  openstack_networking_portforwarding_v2:
    only_in: "3.4"
    import_id: ["{floatingip_id}/{id}"]
    parents: {floatingip_id: "{floatingip_id}"}
    timeouts: [create, delete]
    required: [floatingip_id, internal_port_id, internal_ip_address, internal_port, external_port, protocol]
    optional: [description]
law_exceptions:
  needed:
    Neutron wants a port or a range on each side:
      [internal_port, external_port, internal_port_range, external_port_range]
