typed_name: polystack_network_vpn_service
description: Makes a router an end of VPN connections.
verified: true
path: /vpn/vpnservices
key: vpnservice
list_key: vpnservices
advice:
  - status: 400
    message: Subnet * is not connected to Router *
    retry_seconds: 60
    next_step: Give the router an interface (`polystack_network_router_interface`) in that subnet.
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The VPN service's id.}
  external_v4_ip: {type: string, access: read_only, description: The IPv4 address that peers connect to.}
  external_v6_ip: {type: string, access: read_only, description: The IPv6 address that peers connect to.}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The VPN service's name.}
  router_id:
    type: string
    access: create_only
    required: true
    filter: router_id
    ref: network/router
    description: The router, which needs an external gateway.
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether it works, such as `ACTIVE` or `DOWN`.
  subnet_id:
    type: string
    access: create_only
    ref: network/subnet
    description: The one local subnet, in the older form without endpoint groups.
  flavor_id:
    type: string
    access: create_only
    ref: network/flavor
    name_argument: flavor_name
    description: The kind of VPN service.
export: {after: [{type: network/router_interface, sharing: subnet_id}]}
go:
  openstack_vpnaas_service_v2:
    timeouts: [create, update, delete]
    required: [router_id]
    optional: [name, description, admin_state_up: {default: true}, subnet_id, value_specs]
    computed: [tenant_id]
    read_only: [status, external_v4_ip, external_v6_ip]
