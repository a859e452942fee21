typed_name: polystack_network_router
description: Routes between subnets, and to an external network.
verified: true
path: /routers
key: router
list_key: routers
list_matches_read: true
id_filter: repeated
# Without an agent or a bound device, DOWN is as ready as an object gets.
status: {ready: [ACTIVE, DOWN, N/A], failed: [ERROR], on_delete: gone}
use: [description, project, tags, timestamps, revision]
known_on_create: [availability_zone_hints, description, flavor_id, is_admin_state_up, name, project_id, routes, tags]
blocked_by:
  - type: network/port
    query: {device_id: "{id}"}
    when: {device_id: "{id}", device_owner: ["network:router_interface*", "network:ha_router_replicated_interface"]}
uses_quota: [{of: network/quota_details, name: routers}]
attributes:
  id: {type: string, access: read_only, description: The router's id.}
  availability_zone_hints: {type: set, items: string, description: The zones in which it should be scheduled.}
  availability_zones: {type: list, items: string, access: read_only, description: The zones in which it was scheduled.}
  enable_ndp_proxy:
    type: bool
    filter: enable_ndp_proxy
    description: Allow IPv6 addresses to be published by NDP proxy.
  evpn_vni: {type: int, access: create_only, noise: true}
  external_gateway_info:
    type: object
    starts_empty: true
    description: Its gateway to an external network.
    fields:
      network_id:
        type: string
        ref: network/network
        name_argument: network_name
        misspellings: [external_network_id]
        description: The external network.
      enable_snat: {type: bool, description: Translate the addresses of outgoing traffic.}
      qos_policy_id:
        type: string
        ref: network/qos_policy
        misspellings: [external_qos_policy_id]
        description: The QoS policy of the gateway.
      external_fixed_ips:
        type: set
        misspellings: [external_fixed_ip]
        description: Its addresses on that network.
        fields:
          ip_address:
            type: string
            compare: [ip]
            format: address
            description: The address. Unset, a free one is taken.
          subnet_id:
            type: string
            ref: network/subnet
            must_exist: []
            description: The external subnet to take it from.
  flavor_id:
    type: string
    access: create_only
    ref: network/flavor
    name_argument: flavor_name
    description: The kind of router.
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  is_distributed: {wire: distributed, type: bool, description: Route on each compute host.}
  is_ha: {wire: ha, type: bool, description: Keep standby copies on other network nodes.}
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    max_length: 255
    description: The router's name.
  routes:
    type: set
    access: update_only
    starts_empty: true
    description: All its static routes. Do not use it together with router route resources.
    fields:
      destination: {type: string, compare: [ip], required: true, format: prefix, description: The prefix to route.}
      nexthop: {type: string, compare: [ip], required: true, format: address, description: The address to send it to.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The router's status, such as `ACTIVE`, `DOWN` or `ERROR`.
  conntrack_helpers: {type: list, access: read_only, noise: true}
  enable_default_route_bfd: {type: bool, description: Watch the default routes with BFD.}
  enable_default_route_ecmp: {type: bool, description: Spread traffic over the default routes of all gateways.}
  external_gateways: {type: list, access: read_only, noise: true}
export:
  queries: [{project_id: "{current_project_id}"}]
  omit: [{attributes: [external_gateway_info.external_fixed_ips]}]
  usual:
    external_gateway_info.enable_snat: true
    is_distributed: false
    is_ha: false
    enable_ndp_proxy: false
    enable_default_route_bfd: false
    enable_default_route_ecmp: false
go:
  openstack_networking_router_v2:
    timeouts: [create, delete]
    optional:
      - name
      - description
      - flavor_id
      - external_subnet_ids: {to: external_gateway_info.external_fixed_ips.0.subnet_id, type: list, in_turn: true, unread: true}
      - value_specs
      - tags: {all: all_tags}
      - vendor_options:
          type: set
          max: 1
          by_hook: true
          optional:
            - set_router_gateway_after_create: {type: bool, default: false, refused: the gateway is part of the create request}
    computed:
      - admin_state_up
      - distributed: {replaces: true}
      - external_network_id: external_gateway_info.network_id
      - external_gateway: external_gateway_info.network_id # its name before release 3.0
      - external_qos_policy_id: external_gateway_info.qos_policy_id
      - enable_snat: external_gateway_info.enable_snat
      - external_fixed_ip: &go_fixed_ips {to: external_gateway_info.external_fixed_ips, computed: [subnet_id, ip_address]}
      - tenant_id
      - availability_zone_hints: {type: list, replaces: true}
  openstack_networking_router_routes_v2:
    is_part: true
    required: [router_id: {to: id, replaces: true}]
    optional: [routes: {type: set, required: [destination_cidr: destination, next_hop: nexthop]}]
    refused: here it is the `routes` of the router
    import: network/router/{router_id}
    only_in: "3.4"
  data.openstack_networking_router_v2:
    optional: [router_id: {to: id, unread: true}, name, description, admin_state_up, distributed, status, tenant_id, tags: {all: all_tags}]
    computed: [enable_snat: external_gateway_info.enable_snat, flavor_id]
    read_only:
      - external_network_id: external_gateway_info.network_id
      - external_qos_policy_id: external_gateway_info.qos_policy_id
      - availability_zone_hints: {type: list}
      - external_fixed_ip: *go_fixed_ips
      - routes: {read_only: [destination_cidr: destination, next_hop: nexthop]}
