anchors:
  - &ipv6_mode {type: string, values: [slaac, dhcpv6-stateful, dhcpv6-stateless]}
  - &vnic_type
    type: string
    values: [normal, direct, direct-physical, macvtap, baremetal, virtio-forwarder, smart-nic, vdpa, remote-managed]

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
    binding_vnic_type: *vnic_type
    dns_assignment: {fields: {hostname: string, ip_address: string, fqdn: string}}
    extra_dhcp_opts: {fields: {opt_name: {required: true}, ip_version: {values: [4, 6]}}}
    fixed_ips: {added_by_server: {ip_address: ["*ff:fe*"]}}
    hints:
      fields:
        openvswitch:
          type: object
          fields: {other_config: {type: object, fields: {tx-steering: {type: string, values: [thread, hash]}}}}
port_binding:
  attributes:
    vnic_type: *vnic_type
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
subnet:
  noise: [leak_routes, router_external]
  starts_empty: [dns_nameservers, host_routes, service_types]
  attributes:
    allocation_pools: {fields: {start: {required: true}, end: {required: true}}}
    host_routes: {fields: *route}
    ip_version: {values: [4, 6]}
    ipv6_address_mode: *ipv6_mode
    ipv6_ra_mode: *ipv6_mode
