# The lab's Neutron cannot create two types. It takes a `security_groups_default_statefulness` for a bulk request and
# answers 500, and it checks a `local_ip_association` against the BGP VPN's port associations.
defaults: {account: member}

public: {type: network, find: {name: public, is_router_external: true}}
private: {type: network, find: {name: private, is_shared: true}}
private_subnet: {type: subnet, find: {name: private-subnet, network_id: "${private}"}}

network:
  create: {name: "${unique}", mtu: "1400", admin_state_up: "true", tags: [web, blue], description: first}
changed_network:
  type: network
  create: {name: "${unique}", mtu: "1400", tags: [web, blue]}
  update:
    name: "${awkward}"
    description: changed
    dns_domain: Example.org.
    is_admin_state_up: false
    is_port_security_enabled: false
    mtu: 1350
    qos_policy_id: "${qos_policy}"
    tags: [web, green]
  cannot_update:
    The lab lacks the extension: [pvlan, evpn_vni, evpn_rt, metadata_enabled, project_default]
    ML2 refuses it, and its segments are changed as `network/segment`: [segments]
    It would become the default of every project in the lab: [is_default]
  cannot_clear:
    A network always has one: [mtu, provider_segmentation_id]
offered_network:
  type: network
  account: admin
  create: {name: "${unique}", provider_network_type: vlan, "provider:physical_network": physnet1}
  update: {is_shared: true, is_router_external: true, provider_segmentation_id: "2${octet}"}
  keep: [provider_segmentation_id]
  other: {provider_network_type: vxlan, provider_physical_network: public}
subnet:
  create: {network_id: "${network}", cidr: 10.9.0.5/24, ip_version: "4", allocation_pools: [{start: 10.9.0.100, end: 10.9.0.199}]}
  reads: {cidr: 10.9.0.0/24}
changed_subnet:
  type: subnet
  create:
    network_id: "${spare_network}"
    cidr: 10.8.0.0/24
    ip_version: 4
    dns_nameservers: [9.9.9.9, 1.1.1.1]
    host_routes: [{destination: 10.30.0.0/16, nexthop: 10.8.0.3}, {destination: 10.20.0.0/16, nexthop: 10.8.0.2}]
    allocation_pools: [{start: 10.8.0.150, end: 10.8.0.199}, {start: 10.8.0.100, end: 10.8.0.139}]
  update:
    name: "${awkward}"
    description: 42
    allocation_pools: [{start: 10.8.0.100, end: 10.8.0.199}]
    dns_nameservers: [1.1.1.1, 9.9.9.9]
    dns_publish_fixed_ip: true
    gateway_ip: 10.8.0.254
    host_routes: [{destination: 10.40.0.0/16, nexthop: 10.8.0.3}]
    is_dhcp_enabled: false
    tags: [a]
  cannot_update:
    The lab lacks the extension: [leak_routes]
routed_subnet:
  type: subnet
  account: admin
  create: {network_id: "${routed_network}", cidr: 10.7.0.0/24, ip_version: 4}
  update: {segment_id: "${only_segment}", service_types: ["compute:nova"]}
  cannot_clear:
    Neutron never takes a subnet off its segment: [segment_id]
only_segment: {type: segment, account: admin, find: {network_id: "${routed_network}"}}
routed_network: &plain_network
  type: network
  create: {name: "${unique}"}
spare_network: *plain_network
segmented_network: *plain_network
network_v6: *plain_network
subnet_v6:
  type: subnet
  create: {network_id: "${network_v6}", cidr: "2001:DB8:0:0::/64", ip_version: 6, ipv6_ra_mode: dhcpv6-stateful, ipv6_address_mode: dhcpv6-stateful}
  reads: {cidr: "2001:db8::/64"}
subnet_without_gateway:
  type: subnet
  create: {network_id: "${pooled_network}", subnet_pool_id: "${subnet_pool}", prefix_length: 28, ip_version: 4, gateway_ip: null}
pooled_network: *plain_network
segment:
  account: admin
  create: {network_id: "${segmented_network}", network_type: vlan, physical_network: physnet1}
  update: {name: "${awkward}", description: changed}
# Neutron keeps a row for every id of a range, so it must be a small one.
network_segment_range:
  account: admin
  create: {network_type: vxlan, minimum: "9${octet}00", maximum: "9${octet}09", shared: false, project_id: "${identity/project}"}
  update: {name: "${awkward}", minimum: "9${octet}01", maximum: "9${octet}08", tags: [a]}
address_scope:
  create: {name: "${unique}", ip_version: 4}
  update: {name: "${awkward}"}
shared_scope:
  type: address_scope
  account: admin
  create: {name: "${unique}", ip_version: 4}
  update: {is_shared: true}
  cannot_clear:
    Neutron never stops sharing a scope: [is_shared]
subnet_pool:
  create: {name: "${unique}", prefixes: [10.76.0.0/16], address_scope_id: "${address_scope}"}
changed_pool:
  type: subnet_pool
  create: {name: "${unique}", prefixes: [10.72.0.0/16, 10.70.0.0/16], default_prefix_length: "26"}
  update:
    name: "${awkward}"
    description: changed
    address_scope_id: "${address_scope}"
    prefixes: [10.74.0.0/16, 10.72.0.0/16, 10.70.0.0/16]
    default_prefix_length: 25
    minimum_prefix_length: 20
    maximum_prefix_length: 30
    default_quota: 512
    tags: [pool]
  cannot_update:
    It would become the default of every project in the lab: [is_default]
  cannot_clear:
    Neutron wants a number: [default_prefix_length, minimum_prefix_length, maximum_prefix_length, default_quota]
rbac_policy:
  create: {object_type: network, object_id: "${segmented_network}", action: access_as_shared, target_project_id: "${identity/project}"}
  update: {target_project_id: "${uuid}"}
  drift: {target_project_id: "${identity/project}"}
quota:
  account: admin
  create: {project_id: "${identity/project}", networks: "12", floating_ips: 3}
  update:
    networks: 14
    floating_ips: 4
    ports: 15
    rbac_policies: 16
    router_routes: 17
    routers: 18
    subnets: 19
    subnet_pools: 20
    security_groups: 21
    security_group_rules: 77
    trunks: 22
    force: true
  drift: {networks: 5}
  cannot_update:
    Neutron no longer has load balancers: [health_monitors, listeners, load_balancers, l7_policies, pools]
  cannot_clear:
    Neutron resets all limits or none:
      [networks, floating_ips, ports, rbac_policies, router_routes, routers, subnets, subnet_pools, security_groups,
       security_group_rules, trunks]
checked_quota:
  type: quota
  account: admin
  create: {project_id: "${identity/child_project}", networks: 12}
  update: {networks: 13, check_limit: true}
  keep: [networks]

port:
  create:
    network_id: "${network}"
    mac_address: "${mac}"
    fixed_ips: [{ip_address: 10.9.0.21}, {ip_address: 10.9.0.20}]
    security_group_ids: ["${security_group}", "${other_group}"]
  after: [subnet]
changed_port:
  type: port
  create:
    network_id: "${network}"
    fixed_ips: [{ip_address: 10.9.0.31}, {ip_address: 10.9.0.30}]
    allowed_address_pairs: [{ip_address: 10.9.0.64/28}]
    extra_dhcp_opts: [{opt_name: mtu, opt_value: 1300}, {opt_name: bootfile-name, opt_value: pxelinux.0}]
  update:
    name: "${awkward}"
    description: changed
    allowed_address_pairs: [{ip_address: 10.9.0.80/28}]
    binding_vnic_type: direct
    device_id: "${uuid}"
    device_owner: test:owner
    dns_domain: Example.org.
    dns_name: Web
    extra_dhcp_opts: [{opt_name: mtu, opt_value: 1280}]
    fixed_ips: [{ip_address: 10.9.0.32}, {ip_address: 10.9.0.30}]
    is_admin_state_up: false
    qos_policy_id: "${qos_policy}"
    security_group_ids: ["${other_group}"]
    tags: [a]
  # A null would keep the addresses, and give the port the default group.
  drift: {fixed_ips: [], security_group_ids: []}
  cannot_update:
    The lab lacks the extension:
      [data_plane_status, hints, numa_affinity_policy, propagate_uplink_status, pvlan_community, pvlan_type, trusted]
  after: [subnet]
open_port:
  type: port
  create: {network_id: "${spare_network}", fixed_ips: [], security_group_ids: []}
  update: {is_port_security_enabled: false}
  cannot_clear:
    A port always has one: [is_port_security_enabled, mac_address]
hosted_port:
  type: port
  account: admin
  create: {network_id: "${spare_network}", fixed_ips: []}
  update: {binding_host_id: "${unique}", binding_profile: {slot: a}}
readdressed_port:
  type: port
  account: admin
  create: {network_id: "${spare_network}", fixed_ips: []}
  update: {mac_address: "${mac}"}
  keep: [mac_address]
migrating_port:
  type: port
  account: admin
  create: {network_id: "${spare_network}", fixed_ips: [], device_owner: "compute:nova", binding_host_id: first}
port_binding:
  account: admin
  create: {port_id: "${migrating_port}", host: second}
  update: {profile: {slot: a}, vnic_type: direct}
parent_port: &plain_port
  type: port
  create: {network_id: "${network}", fixed_ips: [{subnet_id: "${subnet}"}]}
child_port: *plain_port
other_child_port: *plain_port
forwarded_port: *plain_port
port_v6:
  type: port
  create: {network_id: "${network_v6}", fixed_ips: [{ip_address: "2001:DB8:0:0:0:0:0:A1"}]}
  reads: {fixed_ips: [{ip_address: "2001:db8::a1"}]}
  after: [subnet_v6]
trunk:
  create:
    port_id: "${parent_port}"
    sub_ports: [{port_id: "${child_port}", segmentation_type: vlan, segmentation_id: "101"}]
  update:
    name: "${awkward}"
    description: changed
    tags: [a]
    sub_ports:
      - {port_id: "${other_child_port}", segmentation_type: vlan, segmentation_id: 101}
      - {port_id: "${child_port}", segmentation_type: vlan, segmentation_id: 102}
# A trunk that is down takes no change to its ports.
stopped_trunk:
  type: trunk
  create: {port_id: "${stopped_port}"}
  update: {is_admin_state_up: false}
stopped_port: *plain_port
local_ip:
  create: {network_id: "${network}"}
  update: {name: "${awkward}", description: changed}
  after: [subnet]

security_group:
  create: {name: "${unique}"}
other_group:
  type: security_group
  create: {name: "${unique}"}
changed_group:
  type: security_group
  create: {name: "${unique}"}
  update: {name: "${awkward}", description: changed, stateful: false, tags: [a]}
security_group_rule:
  create: {security_group_id: "${security_group}", direction: ingress, protocol: TCP, ether_type: ipv4, port_range_min: 1, port_range_max: "65535", remote_ip_prefix: 10.1.2.3}
  reads: {port_range_min: null, port_range_max: null, remote_ip_prefix: 10.1.2.3/32}
  other: {description: other}
rule_by_number:
  type: security_group_rule
  create: {security_group_id: "${security_group}", description: "${awkward}", direction: ingress, protocol: 17, port_range_min: 53, port_range_max: 53, remote_ip_prefix: 10.1.2.3/24}
rule_icmpv6:
  type: security_group_rule
  create: {security_group_id: "${security_group}", direction: ingress, protocol: icmpv6, ethertype: IPv6, remote_group_id: "${other_group}"}
  reads: {protocol: ipv6-icmp}
rule_icmp_over_v6:
  type: security_group_rule
  create: {security_group_id: "${other_group}", direction: ingress, protocol: icmp, ether_type: IPv6}
  reads: {protocol: ipv6-icmp}
rule_for_addresses:
  type: security_group_rule
  create: {security_group_id: "${security_group}", direction: ingress, remote_address_group_id: "${address_group}"}
# It applies to no group, so that other tests' groups stay as they expect.
default_security_group_rule:
  account: admin
  create:
    description: "${awkward}"
    direction: ingress
    protocol: TCP
    port_range_min: "20${octet}"
    port_range_max: 30000
    remote_ip_prefix: 10.1.0.0/16
    used_in_default_sg: false
    used_in_non_default_sg: "false"
address_group:
  create: {name: "${unique}", addresses: [10.2.0.0/24, 10.1.2.3/32]}
  update: {name: "${awkward}", description: changed, addresses: [10.3.0.0/24, 10.1.2.3/32]}
log:
  account: admin
  create: {resource_type: security_group, resource_id: "${security_group}", event: DROP}
  update: {name: "${awkward}", description: changed, enabled: false}

router:
  create: {name: "${unique}", external_gateway_info: {network_id: "${public}"}}
changed_router:
  type: router
  create: {name: "${unique}"}
  update:
    name: "${awkward}"
    description: changed
    external_gateway_info: {network_id: "${public}"}
    is_admin_state_up: false
    tags: [edge]
  cannot_update:
    The lab lacks the extension: [enable_default_route_bfd, enable_default_route_ecmp]
    The lab has no agents: [is_distributed, is_ha, availability_zone_hints]
    It needs an external IPv6 network, which the lab lacks: [enable_ndp_proxy]
routing_router:
  type: router
  create: {name: "${unique}", external_gateway_info: {network_id: "${public}"}}
  update: {routes: [{destination: 192.168.50.0/24, nexthop: 203.0.113.1}]}
router_interface:
  create: {router_id: "${router}", subnet_id: "${subnet}"}
interface_by_port:
  type: router_interface
  create: {router_id: "${inner_router}", port_id: "${router_port}"}
router_port: *plain_port
inner_router:
  type: router
  create: {name: "${unique}"}
  varies:
    Another case adds a route: [routes]
router_route:
  create: {router_id: "${inner_router}", destination: 192.168.40.0/24, nexthop: 10.9.0.9}
  after: [interface_by_port]
conntrack_helper:
  create: {router_id: "${router}", helper: tftp, protocol: udp, port: "69"}
  update: {helper: ftp, protocol: tcp, port: 2121}
  drift: {port: 21}
ip:
  create: {floating_network_id: "${public}", port_id: "${port}", fixed_ip_address: 10.9.0.20}
  update: {description: changed, qos_policy_id: "${qos_policy}", tags: [public]}
  cannot_update:
    The lab lacks the extension: [distributed]
  after: [router_interface]
pointed_ip:
  type: ip
  create: {floating_network_id: "${public}"}
  update: {port_id: "${port}", fixed_ip_address: 10.9.0.21}
  after: [router_interface]
spare_ip:
  type: ip
  create: {floating_network_id: "${public}"}
  varies:
    Another case associates it: [port_id]
ip_association:
  create: {floatingip_id: "${spare_ip}", port_id: "${associated_port}"}
  update: {port_id: "${other_associated_port}", fixed_ip_address: "${other_associated_port.fixed_ips.0.ip_address}"}
  drift: {port_id: "${associated_port}", fixed_ip_address: "${associated_port.fixed_ips.0.ip_address}"}
  cannot_clear:
    An association always has one: [fixed_ip_address]
  after: [router_interface]
associated_port: *plain_port
other_associated_port: *plain_port
forwarding_ip:
  type: ip
  create: {floating_network_id: "${public}"}
port_forwarding:
  create:
    floatingip_id: "${forwarding_ip}"
    internal_port_id: "${forwarded_port}"
    internal_ip_address: "${forwarded_port.fixed_ips.0.ip_address}"
    protocol: tcp
    internal_port: "22"
    external_port: 2222
  update:
    description: changed
    internal_port_id: "${next_forwarded_port}"
    internal_ip_address: "${next_forwarded_port.fixed_ips.0.ip_address}"
    protocol: udp
    internal_port: 23
    external_port: 2223
  cannot_clear:
    A forwarding always has its ports: [internal_port, external_port, internal_port_range, external_port_range]
  after: [router_interface]
next_forwarded_port: *plain_port
forwarded_range:
  type: port_forwarding
  create:
    floatingip_id: "${forwarding_ip}"
    internal_port_id: "${forwarded_port}"
    internal_ip_address: "${forwarded_port.fixed_ips.0.ip_address}"
    protocol: tcp
    internal_port_range: "80:81"
    external_port_range: "8080:8081"
  update: {internal_port_range: "80:82", external_port_range: "8080:8082"}
  keep: [internal_port_range, external_port_range]
  after: [router_interface]

qos_policy:
  account: admin
  create: {name: "${unique}"}
changed_policy:
  type: qos_policy
  account: admin
  create: {name: "${unique}", project_id: "${identity/project}"}
  update: {name: "${awkward}", description: changed, is_default: true, is_shared: true, tags: [a]}
rule_policy:
  type: qos_policy
  account: admin
  create: {name: "${unique}"}
qos_bandwidth_limit_rule:
  account: admin
  create: {qos_policy_id: "${rule_policy}", max_kbps: "3000"}
  update: {max_kbps: 4000, max_burst_kbps: 300, direction: ingress}
qos_dscp_marking_rule:
  account: admin
  create: {qos_policy_id: "${rule_policy}", dscp_mark: "26"}
  update: {dscp_mark: 16}
  drift: {dscp_mark: 26}
qos_minimum_bandwidth_rule:
  account: admin
  create: {qos_policy_id: "${rule_policy}", min_kbps: 100}
  update: {min_kbps: 200, direction: ingress}
qos_minimum_packet_rate_rule:
  account: admin
  create: {qos_policy_id: "${rule_policy}", min_kpps: 10}
  update: {min_kpps: 20, direction: ingress}
qos_packet_rate_limit_rule:
  account: admin
  create: {qos_policy_id: "${rule_policy}", max_kpps: 1000}
  update: {max_kpps: 2000, max_burst_kpps: 100, direction: ingress}

metering_label:
  account: admin
  create: {name: "${awkward}", description: first}
metering_label_rule:
  account: admin
  create: {metering_label_id: "${metering_label}", direction: egress, source_ip_prefix: 10.9.0.0/24, destination_ip_prefix: 10.10.0.0/24}
service_profile:
  account: admin
  create: {meta_info: first}
  update: {description: changed, meta_info: second, is_enabled: false}
  cannot_update:
    The lab has no provider that a flavor can name: [driver]
# One that a flavor uses cannot be updated.
used_profile: {type: service_profile, account: admin, create: {meta_info: used}}
flavor:
  account: admin
  create: {name: "${unique}", service_type: L3_ROUTER_NAT}
  update: {name: "${awkward}", description: changed, is_enabled: false, service_profile_ids: ["${used_profile}"]}

firewall_rule:
  create: {protocol: tcp, action: ALLOW, destination_port: 443, source_ip_address: 10.1.0.0/16}
last_firewall_rule:
  type: firewall_rule
  create: {action: deny}
changed_firewall_rule:
  type: firewall_rule
  create: {protocol: tcp, destination_port: 443}
  update:
    name: "${awkward}"
    description: changed
    action: reject
    enabled: false
    ip_version: 6
    protocol: udp
    source_ip_address: "2001:db8:1::/64"
    destination_ip_address: "2001:db8:2::/64"
    source_port: 53
    destination_port: "8000:8080"
firewall_policy:
  create: {firewall_rules: ["${firewall_rule}", "${last_firewall_rule}"]}
  update: {name: "${awkward}", description: changed, audited: true, firewall_rules: ["${last_firewall_rule}", "${firewall_rule}"]}
firewall_group:
  create: {name: "${unique}"}
  update:
    name: "${awkward}"
    description: changed
    admin_state_up: false
    ingress_firewall_policy_id: "${firewall_policy}"
    egress_firewall_policy_id: "${firewall_policy}"
    ports: ["${router_interface}"]
shared_firewall_rule: &shared {type: firewall_rule, account: admin, create: {name: "${unique}"}, update: {shared: true}}
shared_firewall_policy: {<<: *shared, type: firewall_policy}
shared_firewall_group: {<<: *shared, type: firewall_group}

vpn_ike_policy:
  create: {name: "${unique}", lifetime: {units: seconds, value: "7200"}, auth_algorithm: sha256}
  update:
    name: "${awkward}"
    description: changed
    auth_algorithm: sha512
    encryption_algorithm: aes-256
    ike_version: v2
    lifetime: {units: seconds, value: 1800}
    pfs: group14
    phase1_negotiation_mode: aggressive
  cannot_clear: &lifetime
    Neutron ignores a null: [lifetime]
vpn_ipsec_policy:
  create: {name: "${unique}", auth_algorithm: sha256}
  update:
    name: "${awkward}"
    description: changed
    auth_algorithm: sha512
    encapsulation_mode: transport
    encryption_algorithm: aes-256
    lifetime: {units: seconds, value: 1800}
    pfs: group14
    transform_protocol: ah
  cannot_clear: *lifetime
# A policy that is in use cannot be updated.
used_ike_policy: {type: vpn_ike_policy, create: {name: "${unique}", auth_algorithm: sha256}}
used_ipsec_policy: {type: vpn_ipsec_policy, create: {name: "${unique}", auth_algorithm: sha256}}
vpn_service:
  create: {router_id: "${router}"}
  update: {name: "${awkward}", description: changed, is_admin_state_up: false}
  after: [router_interface]
vpn_endpoint_group:
  create: &peers {type: cidr, endpoints: [172.21.0.0/24, 172.20.0.0/24]}
  update: {name: "${awkward}", description: changed}
next_peer_endpoints: {type: vpn_endpoint_group, create: *peers}
local_endpoints: &local_endpoints
  type: vpn_endpoint_group
  create: {type: subnet, endpoints: ["${subnet}"]}
next_local_endpoints: *local_endpoints
vpn_ipsec_site_connection:
  create:
    vpnservice_id: "${vpn_service}"
    ikepolicy_id: "${used_ike_policy}"
    ipsecpolicy_id: "${used_ipsec_policy}"
    local_ep_group_id: "${local_endpoints}"
    peer_ep_group_id: "${vpn_endpoint_group}"
    peer_address: 198.51.100.7
    peer_id: 198.51.100.7
    dpd: {action: restart}
  secrets: {psk: "key-${uuid}"}
  update:
    name: "${awkward}"
    description: changed
    dpd: {action: clear, interval: 20, timeout: 100}
    initiator: response-only
    is_admin_state_up: false
    local_ep_group_id: "${next_local_endpoints}"
    peer_ep_group_id: "${next_peer_endpoints}"
    local_id: local.example.org
    mtu: "1400"
    peer_address: 198.51.100.8
    peer_id: 198.51.100.8
    psk: "key-${other_uuid}"
  cannot_update:
    Endpoint groups have taken its place, and the two cannot be mixed: [peer_cidrs]
  cannot_clear:
    Neutron ignores a null: [dpd]
    A connection needs both: [local_ep_group_id, peer_ep_group_id]

bgp_peer:
  account: admin
  create: {name: "${unique}", peer_ip: 198.51.100.9, remote_as: "64513", auth_type: md5}
  secrets: {password: "word-${uuid}"}
  update: {name: "${awkward}", password: "word-${other_uuid}"}
  cannot_clear:
    A peer that authenticates needs one: [password]
bgp_speaker:
  account: admin
  create: {name: "${unique}", local_as: 64512, ip_version: 4}
  update:
    name: "${awkward}"
    advertise_floating_ip_host_routes: false
    advertise_tenant_networks: false
    networks: ["${segmented_network}"]
    peers: ["${bgp_peer}"]
bgpvpn:
  account: admin
  create: {name: "${unique}", route_targets: ["64512:2", "64512:1"]}
  update:
    name: "${awkward}"
    local_pref: "50"
    route_targets: ["64512:3"]
    import_targets: ["64512:4"]
    export_targets: ["64512:5"]
    route_distinguishers: ["64512:6"]
bgpvpn_network_association:
  create: {bgpvpn_id: "${bgpvpn}", network_id: "${pooled_network}"}
bgpvpn_router_association:
  create: {bgpvpn_id: "${bgpvpn}", router_id: "${inner_router}"}
  update: {advertise_extra_routes: false}

function_port: &device_port
  type: port
  create: {network_id: "${network}", fixed_ips: [{subnet_id: "${subnet}"}], device_id: "${uuid}"}
next_function_port: *device_port
third_function_port: *device_port
fourth_function_port: *device_port
sfc_port_pair:
  create: {ingress: "${function_port}", egress: "${function_port}", service_function_parameters: {correlation: mpls}}
  update: {name: "${awkward}", description: changed}
next_pair:
  type: sfc_port_pair
  create: {ingress: "${next_function_port}", egress: "${next_function_port}", service_function_parameters: {correlation: mpls}}
third_pair:
  type: sfc_port_pair
  create: {ingress: "${third_function_port}", egress: "${third_function_port}"}
fourth_pair:
  type: sfc_port_pair
  create: {ingress: "${fourth_function_port}", egress: "${fourth_function_port}"}
sfc_port_pair_group:
  create: {port_pairs: ["${sfc_port_pair}"]}
next_pair_group: {type: sfc_port_pair_group, create: {port_pairs: ["${next_pair}"]}}
third_pair_group: {type: sfc_port_pair_group, create: {port_pairs: ["${third_pair}"]}}
changed_pair_group:
  type: sfc_port_pair_group
  create: {name: "${unique}"}
  update: {name: "${awkward}", description: changed, port_pairs: ["${fourth_pair}"]}
sfc_flow_classifier:
  create:
    protocol: TCP
    source_ip_prefix: "10.60.${octet}.0/24"
    source_port_range_min: 1000
    source_port_range_max: 2000
    destination_port_range_min: 80
    destination_port_range_max: 81
    logical_source_port: "${function_port}"
    logical_destination_port: "${next_function_port}"
  update: {name: "${awkward}", description: changed}
sfc_port_chain:
  create: {port_pair_groups: ["${third_pair_group}"]}
  update:
    name: "${awkward}"
    description: changed
    port_pair_groups: ["${third_pair_group}", "${sfc_port_pair_group}"]
    flow_classifiers: ["${sfc_flow_classifier}"]
first_chain: {type: sfc_port_chain, create: {port_pair_groups: ["${sfc_port_pair_group}"]}}
second_chain: {type: sfc_port_chain, create: {port_pair_groups: ["${next_pair_group}"]}}
sfc_service_graph:
  create: {port_chains: {"${first_chain}": ["${second_chain}"]}}
  update: {name: "${awkward}", description: changed}

tap_service:
  create: {port_id: "${next_function_port}"}
  update: {name: "${awkward}", description: changed}
tap_flow:
  create: {tap_service_id: "${tap_service}", source_port: "${function_port}", direction: BOTH}
  update: {name: "${awkward}", description: changed}
tap_mirror:
  create: {port_id: "${function_port}", directions: {IN: "1${octet}"}, remote_ip: 198.51.100.11, mirror_type: gre}
  update: {name: "${awkward}", description: changed}
