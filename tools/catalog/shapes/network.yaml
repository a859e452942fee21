address_group:
  starts_empty: [addresses]
  attributes:
    addresses: set(string)
bgp_peer:
  string: [auth_type]
bgp_speaker:
  starts_empty: [networks, peers]
bgpvpn:
  string: [type]
  starts_empty: [route_distinguishers, route_targets, import_targets, export_targets]
  attributes:
    networks: list(string)
    ports: list(string)
    routers: list(string)
firewall_group:
  starts_empty: [egress_firewall_policy_id, ingress_firewall_policy_id, ports]
firewall_policy:
  starts_empty: [firewall_rules]
firewall_rule:
  noise: [firewall_policy_id, position]
  starts_empty: [destination_ip_address, destination_port, source_ip_address, source_port, protocol]
flavor:
  starts_empty: [service_profile_ids]
ip:
  typed_name: polystack_network_floating_ip
  noise: [port_details, port_forwardings, qos_network_policy_id, distributed]
  starts_empty: [port_id]
  string: [qos_network_policy_id]
  attributes:
    floating_network_id: {name_argument: floating_network_name}
    port_forwardings: list
ip_association:
  typed_name: polystack_network_floating_ip_association
local_ip:
  string: [ip_mode]
network:
  noise: [availability_zones, ipv4_address_scope_id, ipv6_address_scope_id, is_l2_adjacent, pvlan, evpn_vni, evpn_rt,
          ha, metadata_enabled, project_default, is_vlan_qinq]
  attributes:
    availability_zones: list(string)
    provider_network_type: {values: [flat, vlan, vxlan, gre, geneve, local]}
    segments:
      fields:
        provider:network_type: {type: string, argument: network_type}
        provider:physical_network: {type: string, argument: physical_network}
        provider:segmentation_id: {argument: segmentation_id}
network_segment_range:
  # Every free segmentation id, which may be millions.
  noise: [available]
  string: [network_type]
  attributes:
    available: list(int)
    used: map(string)
port:
  noise: [pvlan_type, pvlan_community, qos_network_policy_id, resource_request, trunk_details, ip_allocation,
          data_plane_status]
  starts_empty: [allowed_address_pairs, extra_dhcp_opts]
  string: [binding_vif_type, ip_allocation, pvlan_type, pvlan_community, numa_affinity_policy]
  attributes:
    allowed_address_pairs: {fields: {ip_address: {required: true}}}
    # Nova writes these when it attaches the port.
    binding_host_id: {starts_empty: false}
    device_id: {starts_empty: false}
    device_owner: {starts_empty: false}
    dns_assignment: {fields: {hostname: string, ip_address: string, fqdn: string}}
    extra_dhcp_opts: {fields: {opt_name: {required: true}, ip_version: {values: [4, 6]}}}
    fixed_ips: {added_by_server: {ip_address: ["*ff:fe*"]}}
    hints:
      fields:
        openvswitch:
          type: object
          fields: {other_config: {type: object, fields: {tx-steering: {type: string, values: [thread, hash]}}}}
qos_minimum_packet_rate_rule:
  string: [direction]
qos_packet_rate_limit_rule:
  string: [direction]
qos_policy:
  attributes:
    rules:
      fields:
        id: string
        type: string
        direction: string
        dscp_mark: int
        max_kbps: int
        max_burst_kbps: int
        min_kbps: int
        max_kpps: int
        max_burst_kpps: int
        min_kpps: int
rbac_policy:
  attributes:
    action: {values: [access_as_shared, access_as_external]}
    object_type: {values: [network, qos_policy, security_group, address_scope, subnetpool, address_group, bgpvpn]}
router:
  noise: [conntrack_helpers, external_gateways, evpn_vni]
  attributes:
    availability_zones: list(string)
    conntrack_helpers: list
    external_gateway_info:
      starts_empty: true
      fields: {network_id: {name_argument: network_name}}
    external_gateways: list
    routes:
      starts_empty: true
      fields: &route {destination: {required: true}, nexthop: {required: true}}
security_group:
  # Each rule is a resource of its own, and a large group's rules would be in state twice.
  noise: [security_group_rules]
security_group_rule:
  noise: [normalized_cidr, belongs_to_default_sg]
  attributes:
    direction: {values: [ingress, egress]}
    ether_type: {values: [IPv4, IPv6]}
sfc_port_chain:
  starts_empty: [flow_classifiers]
  attributes:
    chain_parameters:
      fields: {correlation: {type: string, values: [mpls, nsh]}, symmetric: bool}
sfc_port_pair:
  attributes:
    service_function_parameters:
      fields: {correlation: {type: string, values: [mpls, nsh]}, weight: int}
sfc_port_pair_group:
  starts_empty: [port_pairs]
  attributes:
    port_pair_group_parameters:
      fields: {lb_fields: list(string), ppg_n_tuple_mapping: object}
subnet:
  noise: [leak_routes, router_external]
  string: [ipv6_address_mode, ipv6_ra_mode]
  starts_empty: [dns_nameservers, host_routes, service_types]
  attributes:
    allocation_pools: {fields: {start: {required: true}, end: {required: true}}}
    host_routes: {fields: *route}
    ip_version: {values: [4, 6]}
subnet_pool:
  starts_empty: [address_scope_id]
  attributes:
    prefixes: set(string)
tap_flow:
  string: [direction, vlan_filter]
tap_mirror:
  string: [mirror_type]
trunk:
  starts_empty: [sub_ports]
  attributes:
    sub_ports:
      fields:
        port_id: {required: true}
        segmentation_type: {type: string, values: [vlan, inherit]}
vpn_ipsec_site_connection:
  attributes:
    dpd:
      fields:
        action: {type: string, values: [hold, clear, restart, restart-by-peer, disabled]}
    peer_cidrs: set(string)
