# The lab's Neutron cannot create two types. It takes a `security_groups_default_statefulness` for a bulk request and
# answers 500, and it checks a `local_ip_association` against the BGP VPN's port associations.

public: {type: network, find: {name: public, is_router_external: true}}
private: {type: network, find: {name: private, is_shared: true}}
private_subnet: {type: subnet, find: {name: private-subnet, network_id: "${private}"}}

network:
  create: {name: "${unique}", mtu: "1400", admin_state_up: "true", tags: [web, blue], description: first}
  update: {mtu: 1350, tags: [web, green], description: null, qos_policy_id: "${qos_policy}"}
  reads: {description: ""}
subnet:
  create:
    network_id: "${network}"
    cidr: 10.9.0.5/24
    ip_version: "4"
    dns_nameservers: [9.9.9.9, 1.1.1.1]
    host_routes: [{destination: 10.30.0.0/16, nexthop: 10.9.0.3}, {destination: 10.20.0.0/16, nexthop: 10.9.0.2}]
    allocation_pools: [{start: 10.9.0.150, end: 10.9.0.199}, {start: 10.9.0.100, end: 10.9.0.139}]
  update: {name: 42, dns_nameservers: [1.1.1.1, 9.9.9.9], host_routes: []}
  reads: {cidr: 10.9.0.0/24}
subnet_v6:
  type: subnet
  create: {network_id: "${network_v6}", cidr: "2001:DB8:0:0::/64", ip_version: 6, ipv6_ra_mode: dhcpv6-stateful, ipv6_address_mode: dhcpv6-stateful}
  reads: {cidr: "2001:db8::/64"}
network_v6:
  type: network
  create: {name: "${unique}"}
subnet_without_gateway:
  type: subnet
  create: {network_id: "${vlan_network}", subnet_pool_id: "${subnet_pool}", prefix_length: 28, ip_version: 4, gateway_ip: null}
vlan_network:
  type: network
  create: {name: "${unique}", provider_network_type: vlan, "provider:physical_network": physnet1}
segment:
  create: {network_id: "${segmented_network}", network_type: vlan, physical_network: physnet1}
  update: {name: "${unique}"}
segmented_network:
  type: network
  create: {name: "${unique}"}
# Neutron keeps a row for every id of a range, so it must be a small one.
network_segment_range:
  create: {network_type: vxlan, minimum: "9${octet}00", maximum: "9${octet}09", shared: false, project_id: "${identity/project}"}
  update: {name: "${unique}"}
address_scope:
  create: {name: "${unique}", ip_version: 4}
  update: {name: "${unique}-2"}
subnet_pool:
  create: {name: "${unique}", prefixes: [10.72.0.0/16, 10.70.0.0/16], default_prefix_length: "26", address_scope_id: "${address_scope}"}
  update: {prefixes: [10.74.0.0/16, 10.72.0.0/16, 10.70.0.0/16], tags: [pool]}
rbac_policy:
  create: {object_type: network, object_id: "${segmented_network}", action: access_as_shared, target_project_id: "${identity/project}"}
  update: {target_project_id: "${current_project_id}"}
quota:
  create: {project_id: "${identity/project}", networks: "12", floating_ips: 3}
  update: {networks: 14, security_group_rules: 77}

port:
  create:
    network_id: "${network}"
    mac_address: "${mac}"
    fixed_ips: [{ip_address: 10.9.0.21}, {ip_address: 10.9.0.20}]
    security_group_ids: ["${security_group}", "${other_group}"]
    allowed_address_pairs: [{ip_address: 10.9.0.64/28}]
    extra_dhcp_opts: [{opt_name: mtu, opt_value: 1300}, {opt_name: bootfile-name, opt_value: pxelinux.0}]
  update:
    name: "${unique}"
    fixed_ips: [{ip_address: 10.9.0.22}, {ip_address: 10.9.0.20}]
    extra_dhcp_opts: [{opt_name: mtu, opt_value: 1280}]
  after: [subnet]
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
    name: "${unique}"
    sub_ports:
      - {port_id: "${other_child_port}", segmentation_type: vlan, segmentation_id: 101}
      - {port_id: "${child_port}", segmentation_type: vlan, segmentation_id: 102}
local_ip:
  create: {network_id: "${network}"}
  update: {name: "${unique}"}
  after: [subnet]

security_group:
  create: {name: "${unique}"}
  update: {description: changed, tags: [a]}
other_group:
  type: security_group
  create: {name: "${unique}"}
security_group_rule:
  create: {security_group_id: "${security_group}", direction: ingress, protocol: TCP, ether_type: ipv4, port_range_min: 1, port_range_max: "65535", remote_ip_prefix: 10.1.2.3}
  reads: {port_range_min: null, port_range_max: null, remote_ip_prefix: 10.1.2.3/32}
rule_by_number:
  type: security_group_rule
  create: {security_group_id: "${security_group}", direction: ingress, protocol: 17, port_range_min: 53, port_range_max: 53, remote_ip_prefix: 10.1.2.3/24}
rule_icmpv6:
  type: security_group_rule
  create: {security_group_id: "${security_group}", direction: ingress, protocol: icmpv6, ethertype: IPv6, remote_group_id: "${other_group}"}
  reads: {protocol: ipv6-icmp}
rule_icmp_over_v6:
  type: security_group_rule
  create: {security_group_id: "${other_group}", direction: ingress, protocol: icmp, ether_type: IPv6}
  reads: {protocol: ipv6-icmp}
# It applies to no group, so that other tests' groups stay as they expect.
default_security_group_rule:
  create: {direction: ingress, protocol: TCP, port_range_min: "20${octet}", port_range_max: 30000, used_in_default_sg: false, used_in_non_default_sg: "false"}
address_group:
  create: {name: "${unique}", addresses: [10.2.0.0/24, 10.1.2.3/32]}
  update: {description: changed, addresses: [10.3.0.0/24, 10.1.2.3/32]}
log:
  create: {resource_type: security_group, resource_id: "${security_group}", event: DROP}
  update: {enabled: false}

router:
  create: {name: "${unique}", external_gateway_info: {network_id: "${public}"}}
  update: {description: changed, tags: [edge]}
router_interface:
  create: {router_id: "${router}", subnet_id: "${subnet}"}
interface_by_port:
  type: router_interface
  create: {router_id: "${inner_router}", port_id: "${router_port}"}
router_port: *plain_port
inner_router:
  type: router
  create: {name: "${unique}"}
router_route:
  create: {router_id: "${inner_router}", destination: 192.168.40.0/24, nexthop: 10.9.0.9}
  after: [interface_by_port]
conntrack_helper:
  create: {router_id: "${router}", helper: tftp, protocol: udp, port: "69"}
  update: {port: 6969}
ip:
  create: {floating_network_id: "${public}", port_id: "${port}", fixed_ip_address: 10.9.0.20}
  update: {description: changed, qos_policy_id: "${qos_policy}", tags: [public]}
  after: [router_interface]
spare_ip:
  type: ip
  create: {floating_network_id: "${public}"}
ip_association:
  create: {floatingip_id: "${spare_ip}", port_id: "${associated_port}"}
  update: {port_id: "${other_associated_port}"}
  after: [router_interface]
associated_port: *plain_port
other_associated_port: *plain_port
forwarding_ip:
  type: ip
  create: {floating_network_id: "${public}", description: first}
  update: {description: null}
  reads: {description: ""}
port_forwarding:
  create:
    floatingip_id: "${forwarding_ip}"
    internal_port_id: "${forwarded_port}"
    internal_ip_address: "${forwarded_port.fixed_ips.0.ip_address}"
    protocol: tcp
    internal_port: "22"
    external_port: 2222
  update: {external_port: 2223}
  after: [router_interface]

qos_policy:
  create: {name: "${unique}"}
  update: {description: changed}
rule_policy:
  type: qos_policy
  create: {name: "${unique}"}
qos_bandwidth_limit_rule:
  create: {qos_policy_id: "${rule_policy}", max_kbps: "3000", direction: ingress}
  update: {max_burst_kbps: 300}
qos_dscp_marking_rule:
  create: {qos_policy_id: "${rule_policy}", dscp_mark: "26"}
  update: {dscp_mark: 16}
qos_minimum_bandwidth_rule:
  create: {qos_policy_id: "${rule_policy}", min_kbps: 100}
  update: {min_kbps: 200}
qos_minimum_packet_rate_rule:
  create: {qos_policy_id: "${rule_policy}", min_kpps: 10}
  update: {min_kpps: 20}
qos_packet_rate_limit_rule:
  create: {qos_policy_id: "${rule_policy}", max_kpps: 1000}
  update: {max_kpps: 2000}

metering_label:
  create: {name: "${unique}"}
metering_label_rule:
  create: {metering_label_id: "${metering_label}", direction: egress, source_ip_prefix: 10.9.0.0/24}
service_profile:
  create: {meta_info: first}
  update: {description: changed}
# One that a flavor uses cannot be updated.
used_profile: {type: service_profile, create: {meta_info: used}}
flavor:
  create: {name: "${unique}", service_type: L3_ROUTER_NAT, service_profile_ids: ["${used_profile}"]}
  update: {is_enabled: false, service_profile_ids: []}

firewall_rule:
  create: {protocol: tcp, action: ALLOW, destination_port: 443, source_ip_address: 10.1.0.0/16}
  update: {destination_port: "8000:8080"}
last_firewall_rule:
  type: firewall_rule
  create: {action: deny}
firewall_policy:
  create: {firewall_rules: ["${firewall_rule}", "${last_firewall_rule}"]}
  update: {firewall_rules: ["${last_firewall_rule}", "${firewall_rule}"]}
firewall_group:
  create: {name: "${unique}", ingress_firewall_policy_id: "${firewall_policy}"}
  update: {description: changed}

vpn_ike_policy:
  create: {name: "${unique}", lifetime: {units: seconds, value: "7200"}, auth_algorithm: sha256}
  update: {ike_version: v2}
vpn_ipsec_policy:
  create: {name: "${unique}", auth_algorithm: sha256}
  update: {pfs: group14}
# A policy that is in use cannot be updated.
used_ike_policy: {type: vpn_ike_policy, create: {name: "${unique}", auth_algorithm: sha256}}
used_ipsec_policy: {type: vpn_ipsec_policy, create: {name: "${unique}", auth_algorithm: sha256}}
vpn_service:
  create: {router_id: "${router}"}
  update: {name: "${unique}"}
  after: [router_interface]
vpn_endpoint_group:
  create: {type: cidr, endpoints: [172.21.0.0/24, 172.20.0.0/24]}
  update: {name: "${unique}"}
local_endpoints:
  type: vpn_endpoint_group
  create: {type: subnet, endpoints: ["${subnet}"]}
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
  update: {mtu: "1400"}
  secrets: {psk: "key-${uuid}"}

bgp_peer:
  create: {name: "${unique}", peer_ip: 198.51.100.9, remote_as: "64513", auth_type: md5}
  update: {name: "${unique}-2"}
  secrets: {password: "word-${uuid}"}
bgp_speaker:
  create: {name: "${unique}", local_as: 64512, ip_version: 4, peers: ["${bgp_peer}"]}
  update: {advertise_tenant_networks: false, networks: ["${segmented_network}"], peers: []}
bgpvpn:
  create: {name: "${unique}", route_targets: ["64512:2", "64512:1"]}
  update: {local_pref: "50"}
bgpvpn_network_association:
  create: {bgpvpn_id: "${bgpvpn}", network_id: "${vlan_network}"}
bgpvpn_router_association:
  create: {bgpvpn_id: "${bgpvpn}", router_id: "${inner_router}"}
  update: {advertise_extra_routes: false}

function_port: &device_port
  type: port
  create: {network_id: "${network}", fixed_ips: [{subnet_id: "${subnet}"}], device_id: "${uuid}"}
next_function_port: *device_port
sfc_port_pair:
  create: {ingress: "${function_port}", egress: "${function_port}"}
  update: {name: "${unique}"}
sfc_port_pair_group:
  create: {port_pairs: ["${sfc_port_pair}"]}
  update: {name: "${unique}"}
sfc_flow_classifier:
  create: {protocol: TCP, source_ip_prefix: "10.60.${octet}.0/24", logical_source_port: "${function_port}"}
  update: {name: "${unique}"}
sfc_port_chain:
  create: {port_pair_groups: ["${sfc_port_pair_group}"], flow_classifiers: ["${sfc_flow_classifier}"]}
  update: {name: "${unique}"}

tap_service:
  create: {port_id: "${next_function_port}"}
  update: {name: "${unique}"}
tap_flow:
  create: {tap_service_id: "${tap_service}", source_port: "${function_port}", direction: BOTH}
  update: {name: "${unique}"}
tap_mirror:
  create: {port_id: "${function_port}", directions: {IN: "1${octet}"}, remote_ip: 198.51.100.11, mirror_type: gre}
  update: {name: "${unique}"}
