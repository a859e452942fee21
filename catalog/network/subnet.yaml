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
advice:
  - status: 409
    message: "*one or more ports*"
    next_step: Delete the ports that are still in it. If the cloud has soft delete, a deleted server keeps its ports for a while, unless `force_destroy = true` was applied to it. To replace this object by one that does not overlap it, give it `lifecycle { create_before_destroy = true }`.
use: [description, project, tags, timestamps, revision]
known_on_create:
  - description
  - dns_publish_fixed_ip
  - host_routes
  - ipv6_address_mode
  - ipv6_ra_mode
  - is_dhcp_enabled
  - name
  - project_id
  - segment_id
  - service_types
  - subnet_pool_id
  - tags
blocked_by:
  - {type: load_balancer/load_balancer, query: {vip_subnet_id: "{id}"}, when: {vip_subnet_id: "{id}"}}
  - type: network/port
    query: {network_id: "{network_id}"}
    # Neutron deletes its own ports along with it.
    when: {fixed_ips: {has: {subnet_id: "{id}"}}, device_owner: {not: ["network:dhcp", "network:distributed", "network:floatingip_agent_gateway"]}}
uses_quota: [{of: network/quota_details, name: subnets}]
attributes:
  id: {type: string, access: read_only, description: The subnet's id.}
  allocation_pools:
    type: set
    description: The addresses to hand out. Unset, all but the gateway's.
    fields:
      start:
        type: string
        compare: [ip]
        required: true
        format: address
        description: The first address.
        checks:
          - {when: {start: {outside: "{cidr}"}, cidr: "*"}, message: "{start} is outside the subnet {cidr}."}
          - {when: {start: {above: "{end}"}, end: "*"}, message: "It comes after the end of its pool, {end}."}
          - when: {gateway_ip: {not: [null, "", {below: "{start}"}, {above: "{end}"}]}, start: "*", end: "*"}
            message: The gateway {gateway_ip} lies inside this pool.
      end:
        type: string
        compare: [ip]
        required: true
        format: address
        description: The last address.
        checks: [{when: {end: {outside: "{cidr}"}, cidr: "*"}, message: "{end} is outside the subnet {cidr}."}]
  cidr:
    type: string
    access: create_only
    compare: [ip, network]
    filter: cidr
    description: Its prefix. Leave it out to take one from a subnet pool.
    checks:
      - when: {cidr: null, subnet_pool_id: null, use_default_subnet_pool: [null, false]}
        message: Give `cidr`, or a subnet pool to take one from.
      - with: {}
        when: {cidr: "*"}
        is_warning: true
        message: Neutron deletes no subnet in which a port still has an address, and by then the subnet's router interface is gone. If servers are to stay, add a second subnet that does not overlap this one, and move them first.
      - {when: {cidr: "*:*", ip_version: 4}, message: "This is IPv6, and `ip_version` is 4."}
      - {when: {cidr: {not: "*:*"}, ip_version: 6}, message: "This is IPv4, and `ip_version` is 6."}
      - when: {cidr: ["*.*/31", "*.*/32", "*/127", "*/128"], is_dhcp_enabled: [null, true]}
        message: DHCP needs a larger prefix. Widen it, or set `is_dhcp_enabled = false`.
  dns_nameservers:
    type: list
    items: string
    compare: [ip]
    starts_empty: true
    format: address
    description: The name servers that DHCP announces, in order.
    checks:
      - {when: {dns_nameservers: {has: "*:*"}, ip_version: 4}, message: "One of them is IPv6, and `ip_version` is 4."}
      - when: {dns_nameservers: {has: {not: "*:*"}}, ip_version: 6}
        message: One of them is IPv4, and `ip_version` is 6.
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
    format: address
    when_removed: stays
    description: The default gateway. Unset, the first address.
    checks:
      - {when: {gateway_ip: "*:*", ip_version: 4}, message: "This is IPv6, and `ip_version` is 4."}
      - {when: {gateway_ip: {not: ["*:*", ""]}, ip_version: 6}, message: "This is IPv4, and `ip_version` is 6."}
      - when: {gateway_ip: null, cidr: "*.*/31"}
        message: Neutron has no default gateway for so small a prefix. Write `gateway_ip = ""`.
  host_routes:
    type: set
    starts_empty: true
    description: Routes that DHCP announces.
    fields:
      destination: {type: string, compare: [ip], required: true, format: prefix, description: The prefix to route.}
      nexthop: {type: string, compare: [ip], required: true, format: address, description: The address to send it to.}
  ip_version:
    type: int
    access: create_only
    required: true
    filter: ip_version
    values: [4, 6]
    only_values: true
    description: The IP version.
  ipv6_address_mode:
    type: string
    access: create_only
    filter: ipv6_address_mode
    values: [dhcpv6-stateful, dhcpv6-stateless, slaac]
    only_values: true
    description: How ports get their IPv6 addresses.
    checks:
      - {when: {ip_version: 4}, message: It is only for `ip_version = 6`.}
      - {when: {is_dhcp_enabled: false}, message: It needs `is_dhcp_enabled`.}
      - when: {ipv6_address_mode: [slaac, dhcpv6-stateless], ip_version: 6, cidr: {not: ["*/64", null]}}
        message: This mode needs a /64 prefix.
  ipv6_ra_mode:
    type: string
    access: create_only
    filter: ipv6_ra_mode
    values: [dhcpv6-stateful, dhcpv6-stateless, slaac]
    only_values: true
    description: What Neutron's router advertisements say.
    checks:
      - {when: {ip_version: 4}, message: It is only for `ip_version = 6`.}
      - {when: {is_dhcp_enabled: false}, message: It needs `is_dhcp_enabled`.}
      - when: {ipv6_ra_mode: [slaac, dhcpv6-stateless], ip_version: 6, cidr: {not: ["*/64", null]}}
        message: This mode needs a /64 prefix.
      - when: {ipv6_ra_mode: {not: "{ipv6_address_mode}"}, ipv6_address_mode: "*"}
        message: If both modes are given, they must be the same.
  is_dhcp_enabled:
    wire: enable_dhcp
    type: bool
    default: true
    clear: true
    filter: enable_dhcp
    refuses_null: true
    description: Whether DHCP serves it.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    max_length: 255
    description: The subnet's name.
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
    range: [0, 128]
    description: The length of the prefix to take from the pool.
    checks: [{when: {cidr: "*"}, message: Give only one of `cidr` and `prefix_length`.}]
  segment_id: {type: string, filter: segment_id, ref: network/segment, description: Its segment of a routed network.}
  service_types:
    type: set
    items: string
    starts_empty: true
    description: The only device owners that get its addresses.
  subnet_pool_id:
    follows: [use_default_subnet_pool]
    wire: subnetpool_id
    type: string
    access: create_only
    filter: subnetpool_id
    ref: network/subnet_pool
    name_argument: subnet_pool_name
    must_exist: [{type: network/subnet_pool, when: {subnet_pool_id: {not: prefix_delegation}}}]
    description: The pool to take its prefix from.
  use_default_subnet_pool:
    wire: use_default_subnetpool
    type: bool
    access: create_only
    default: false
    never_returned: true
    description: Take its prefix from the default pool.
    checks:
      - when: {use_default_subnet_pool: true, subnet_pool_id: "*"}
        message: Give only one of `use_default_subnet_pool` and a subnet pool.
  leak_routes: {type: bool, access: update_only, refuses_null: true, noise: true}
  router_external: {wire: "router:external", type: bool, access: read_only, filter: "router:external", noise: true}
export:
  hook: subnet
  usual: {gateway_ip: "{prefix.gateway}", allocation_pools: [[{start: "{prefix.start}", end: "{prefix.end}"}]]}
  keep_empty: [gateway_ip]
go:
  openstack_networking_subnet_v2:
    waits_while_used: true
    timeouts: [create, delete]
    required: [network_id]
    optional:
      - name
      - description
      - prefix_length
      - no_gateway: {to: gateway_ip, when_true: "", default: false}
      - ip_version: {default: 4}
      - enable_dhcp: {default: true}
      - dns_nameservers
      - dns_publish_fixed_ip
      - segment_id
      - subnetpool_id
      - value_specs
      - tags: {all: all_tags}
      # Release 3.0 dropped it.
      - host_routes: {type: list, unread: true, required: [destination_cidr: destination, next_hop: nexthop]}
    computed:
      - cidr
      - tenant_id
      - gateway_ip
      - ipv6_address_mode
      - ipv6_ra_mode
      - service_types: {type: list}
      - allocation_pool: {to: allocation_pools, type: set, required: [start, end]}
      - allocation_pools: {type: list, required: [start, end]} # its name before release 3.0
  openstack_networking_subnet_route_v2:
    id: "{id}-route-{host_routes.0.destination}-{host_routes.0.nexthop}"
    is_part: true
    required:
      - subnet_id: {to: id, replaces: true}
      - destination_cidr: {to: host_routes.0.destination, replaces: true}
      - next_hop: {to: host_routes.0.nexthop, replaces: true}
    refused: here it is one of the `host_routes` of the subnet
    import: network/subnet/{subnet_id}
  data.openstack_networking_subnet_v2:
    optional: [dhcp_enabled: {to: is_dhcp_enabled, unread: true}, dns_publish_fixed_ip, tags: {all: all_tags}]
    computed:
      - subnet_id: id
      - name
      - description
      - network_id
      - tenant_id
      - ip_version
      - gateway_ip
      - cidr
      - ipv6_address_mode
      - ipv6_ra_mode
      - segment_id
      - subnetpool_id
    read_only:
      - enable_dhcp
      - dns_nameservers: {type: set}
      - service_types
      - allocation_pools: {type: list, read_only: [start, end]}
      - host_routes: {type: list, read_only: [destination_cidr: destination, next_hop: nexthop]}
  data.openstack_networking_subnet_ids_v2:
    lists: ids
    optional:
      - name
      - name_regex: {to: name, matches: regex}
      - description
      - dhcp_enabled: is_dhcp_enabled
      - network_id
      - tenant_id
      - ip_version
      - gateway_ip
      - cidr
      - ipv6_address_mode
      - segment_id
      - subnetpool_id
      - dns_publish_fixed_ip
      - tags
      - sort_key
      - sort_direction
    computed: [ipv6_ra_mode]
law_exceptions:
  removed:
    Neutron never takes a subnet off its segment: [segment_id]
    Neutron derives it from the prefix, at the create only: [allocation_pools, gateway_ip]
