typed_name: polystack_network
description: A layer 2 network.
verified: true
path: /networks
key: network
list_key: networks
list_matches_read: true
id_filter: repeated
bulk_create: true
# Without an agent or a bound device, DOWN is as ready as an object gets.
status: {ready: [ACTIVE, DOWN, N/A], failed: [ERROR], on_delete: gone}
advice:
  - status: 409
    message: "*one or more ports*"
    next_step: Delete the ports that are still in it. If the cloud has soft delete, a deleted server keeps its ports for a while, unless `force_destroy = true` was applied to it. To replace this object, give it `lifecycle { create_before_destroy = true }`.
use: [description, project, tags, timestamps, revision]
hooks: [provider_segments]
known_on_create:
  - availability_zone_hints
  - description
  - dns_domain
  - is_admin_state_up
  - is_default
  - is_router_external
  - is_shared
  - name
  - project_id
  - tags
blocked_by:
  - {type: load_balancer/load_balancer, query: {vip_network_id: "{id}"}, when: {vip_network_id: "{id}"}}
  - type: network/port
    query: {network_id: "{id}"}
    # Neutron deletes its own ports along with it.
    when: {network_id: "{id}", device_owner: {not: ["network:dhcp", "network:distributed", "network:floatingip_agent_gateway"]}}
uses_quota: [{of: network/quota_details, name: networks}]
attributes:
  id: {type: string, access: read_only, description: The network's id.}
  availability_zone_hints:
    type: set
    items: string
    access: create_only
    description: The zones in which it should be scheduled.
  availability_zones:
    type: list
    items: string
    access: read_only
    noise: true
    description: The zones in which it was scheduled.
  dns_domain:
    type: string
    default: ""
    clear: ""
    compare: [case]
    starts_empty: true
    description: The zone to publish its ports in, with its final dot.
  ipv4_address_scope_id:
    wire: ipv4_address_scope
    type: string
    access: read_only
    filter: ipv4_address_scope
    ref: network/address_scope
    noise: true
  ipv6_address_scope_id:
    wire: ipv6_address_scope
    type: string
    access: read_only
    ref: network/address_scope
    noise: true
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  is_default:
    type: bool
    default: false
    clear: false
    filter: is_default
    refuses_null: true
    description: Make it the external network for automatic topologies.
  is_port_security_enabled:
    wire: port_security_enabled
    type: bool
    default: true
    clear: true
    filter: port_security_enabled
    refuses_null: true
    if_imported: {warn: [false]}
    description: Whether new ports get security groups and spoofing protection.
  is_router_external:
    wire: router:external
    type: bool
    default: false
    clear: false
    filter: router:external
    refuses_null: true
    if_imported: {warn: []}
    description: Whether it offers router gateways and floating addresses.
  is_shared:
    wire: shared
    type: bool
    default: false
    clear: false
    filter: shared
    refuses_null: true
    if_imported: {warn: []}
    description: Whether all projects may use it.
  mtu:
    type: int
    filter: mtu
    refuses_null: true
    range: [0, null]
    when_removed: stays
    description: The largest packet, in bytes.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    max_length: 255
    description: The network's name.
  # ML2 refuses to change this and the physical network, although the API definition allows it.
  provider_network_type:
    wire: provider:network_type
    type: string
    access: create_only
    filter: provider:network_type
    values: [flat, vlan, vxlan, gre, geneve, local]
    description: What carries it, for administrators.
  provider_physical_network:
    wire: provider:physical_network
    type: string
    access: create_only
    filter: provider:physical_network
    max_length: 64
    description: The physical network of a flat or VLAN network.
  provider_segmentation_id:
    wire: provider:segmentation_id
    type: int
    filter: provider:segmentation_id
    refuses_null: true
    when_removed: stays
    range: [0, 4294967295]
    description: Its VLAN or tunnel id.
  pvlan: {type: bool, default: false, clear: false, refuses_null: true, noise: true}
  qos_policy_id: {type: string, ref: network/qos_policy, starts_empty: true, description: The QoS policy that applies.}
  segments:
    type: set
    when_removed: stays
    description: Several carriers, in place of the `provider_` arguments.
    fields:
      provider:segmentation_id: {type: int, argument: segmentation_id, description: The VLAN or tunnel id.}
      provider:network_type:
        type: string
        argument: network_type
        description: What carries it, such as `vlan` or `geneve`.
      provider:physical_network:
        type: string
        argument: physical_network
        description: The physical network of a flat or VLAN segment.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The network's status, such as `ACTIVE`, `DOWN` or `ERROR`.
  subnet_ids:
    wire: subnets
    type: set
    items: string
    access: read_only
    ref: network/subnet
    description: Its subnets.
  is_vlan_transparent:
    wire: vlan_transparent
    type: bool
    access: create_only
    filter: vlan_transparent
    description: Let guests' VLAN tags pass.
  is_vlan_qinq: {wire: qinq, aliases: [vlan_qinq], type: bool, access: create_only, noise: true}
  is_l2_adjacent: {wire: l2_adjacency, type: bool, access: read_only, noise: true}
  evpn_vni: {type: int, noise: true}
  evpn_rt: {access: update_only, noise: true}
  ha: {type: bool, access: create_only, default: false, never_returned: true, noise: true}
  metadata_enabled: {type: bool, noise: true}
  project_default: {type: bool, default: false, clear: false, refuses_null: true, noise: true}
export:
  usual: {mtu: [1500, 1458, 1450, 1442], is_vlan_qinq: false, is_vlan_transparent: false}
  omit:
    - {if: {provider_network_type: [vxlan, geneve, gre]}, attributes: [provider_network_type, provider_segmentation_id]}
go:
  openstack_networking_network_v2:
    waits_while_used: true
    timeouts: [create, delete]
    hook: network
    optional: [name, description, value_specs, tags: {all: all_tags}]
    computed:
      - admin_state_up
      - shared
      - external: is_router_external
      - tenant_id
      - availability_zone_hints
      - transparent_vlan: is_vlan_transparent
      - port_security_enabled
      - mtu
      - dns_domain
      - qos_policy_id
      - segments: &go_segments
          type: set
          read_if_set: true
          optional: [physical_network: "provider:physical_network", network_type: "provider:network_type"]
          computed: [segmentation_id: "provider:segmentation_id"]
  data.openstack_networking_network_v2:
    hook: network
    optional:
      - network_id: {to: id, unread: true}
      - name
      - description
      - status: {unread: true}
      - matching_subnet_cidr: {by_hook: true, description: A prefix that one of its subnets must have.}
      - tenant_id
      - external: is_router_external
      - transparent_vlan: is_vlan_transparent
      - tags: {all: all_tags}
      - mtu
    read_only:
      - admin_state_up: {type: string}
      - shared: {type: string}
      - availability_zone_hints: {type: list}
      - dns_domain
      - subnets: {type: list}
      - segments: *go_segments
law_exceptions:
  removed:
    Neutron picks it, and has no value that asks it to pick again: [mtu, provider_segmentation_id]
  bad_value:
    Neutron's drivers add types, so another one only warns: [provider_network_type]
