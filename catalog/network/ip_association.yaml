# Points a floating address that is managed elsewhere at a port.
typed_name: polystack_network_floating_ip_association
description: Points an existing floating address at a port.
verified: true
aliases: [floating_ip_association]
path: /floatingips/{floatingip_id}
form: singleton
operations: [read, update, delete]
key: floatingip
delete: {method: PUT, body: {floatingip: {port_id: null}}}
advice:
  - status: 404
    message: External network * is not reachable from subnet *
    retry_seconds: 60
    next_step: No router joins the two. Give that subnet an interface (`polystack_network_router_interface`) on a router whose gateway is that network. If there is one that takes long to make, name it in `depends_on`.
attributes:
  floatingip_id:
    aliases: [floating_ip_id]
    type: string
    place: path
    access: create_only
    required: true
    ref: network/ip
    name_argument: floating_ip_address
    format: uuid
    description: The floating address.
  port_id:
    type: string
    required: true
    ref: network/port
    refuses_null: true
    description: The port that it leads to.
  fixed_ip_address:
    type: string
    compare: [ip]
    needs: [port_id]
    format: address
    when_removed: stays
    description: Which of the port's addresses it leads to.
  floating_ip_address: {type: string, access: read_only, description: "The public address, which can be given in place of `floatingip_id`."}
go:
  openstack_compute_floatingip_associate_v2:
    timeouts: [create]
    hook: floating_ip_of_server
    required:
      - floating_ip: {to: floatingip_id, by_name: true}
      - instance_id: {by_hook: true, replaces: true, description: The server that it leads to.}
    optional:
      - fixed_ip: {to: fixed_ip_address, unread: true, replaces: true}
      - wait_until_associated: {type: bool, needless: Neutron has made the association when it answers}
    refused: here it is the `port_id` of the floating address
    import: network/ip/{floating_ip}
    only_in: "1.31"
  openstack_networking_floatingip_associate_v2:
    id: "{floatingip_id}"
    required: [floating_ip: {to: floatingip_id, by_name: true}, port_id]
    computed: [fixed_ip: fixed_ip_address]
    parents: {floatingip_id: "{id}"}
law_exceptions:
  removed:
    Neutron picks one of the port's addresses, and another would move the traffic: [fixed_ip_address]
