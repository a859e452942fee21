typed_name: polystack_network_subnet
description: A range of addresses on a network.
verified: true
path: /subnets
key: subnet
list_key: subnets
list_matches_read: true
id_filter: repeated
bulk_create: true
unique: [network_id, cidr]
use: [description, project, tags, timestamps, revision]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  allocation_pools:
    type: set
    description: The addresses to hand out. Unset, all but the gateway's.
    fields:
      start: {type: string, compare: [ip], required: true, description: The first address.}
      end: {type: string, compare: [ip], required: true, description: The last address.}
  cidr:
    type: string
    access: create_only
    compare: [ip, network]
    filter: cidr
    description: Its prefix. Leave it out to take one from a subnet pool.
  dns_nameservers:
    type: list
    items: string
    compare: [ip]
    starts_empty: true
    description: The name servers that DHCP announces, in order.
  dns_publish_fixed_ip:
    type: bool
    default: false
    clear: false
    filter: dns_publish_fixed_ip
    refuses_null: true
    description: Publish its addresses in the external DNS service.
  gateway_ip:
    type: string
    null_on_create: true
    compare: [ip]
    filter: gateway_ip
    when_removed: stays
    description: The default gateway. Unset, the first address.
  host_routes:
    type: set
    starts_empty: true
    description: Routes that DHCP announces.
    fields:
      destination: {type: string, compare: [ip], required: true, description: The prefix to route.}
      nexthop: {type: string, compare: [ip], required: true, description: The address to send it to.}
  ip_version:
    type: int
    access: create_only
    required: true
    filter: ip_version
    values: [4, 6]
    description: The IP version.
  ipv6_address_mode:
    type: string
    access: create_only
    filter: ipv6_address_mode
    values: [dhcpv6-stateful, dhcpv6-stateless, slaac]
    description: How ports get their IPv6 addresses.
  ipv6_ra_mode:
    type: string
    access: create_only
    filter: ipv6_ra_mode
    values: [dhcpv6-stateful, dhcpv6-stateless, slaac]
    description: What Neutron's router advertisements say.
  is_dhcp_enabled:
    wire: enable_dhcp
    type: bool
    default: true
    clear: true
    filter: enable_dhcp
    refuses_null: true
    description: Whether DHCP serves it.
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: Its name.}
  network_id:
    type: string
    access: create_only
    required: true
    filter: network_id
    ref: network/network
    description: The network that it is on.
  prefix_length:
    wire: prefixlen
    type: int
    access: create_only
    never_returned: true
    description: The length of the prefix to take from the pool.
  segment_id: {type: string, filter: segment_id, ref: network/segment, description: Its segment of a routed network.}
  service_types:
    type: set
    items: string
    starts_empty: true
    description: The only device owners that get its addresses.
  subnet_pool_id:
    wire: subnetpool_id
    type: string
    access: create_only
    filter: subnetpool_id
    ref: network/subnet_pool
    name_argument: subnet_pool_name
    description: The pool to take its prefix from.
  use_default_subnet_pool:
    wire: use_default_subnetpool
    type: bool
    access: create_only
    default: false
    never_returned: true
    description: Take its prefix from the default pool.
  leak_routes: {type: bool, access: update_only, refuses_null: true, noise: true}
  router_external: {wire: "router:external", type: bool, access: read_only, filter: "router:external", noise: true}
export:
  hook: subnet
  usual: {gateway_ip: "{prefix.gateway}", allocation_pools: [[{start: "{prefix.start}", end: "{prefix.end}"}]]}
  keep_empty: [gateway_ip]
go:
  openstack_networking_subnet_v2: {unreadable: {prefix_length: {from: prefix_length}}}
  openstack_networking_subnet_route_v2:
    refused: here it is one of the `host_routes` of the subnet
    import: network/subnet/{subnet_id}
