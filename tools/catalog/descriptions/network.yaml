address_group:
  _: A set of prefixes that security group rules can name.
  addresses: The prefixes, in CIDR form.
address_scope: Subnet pools whose addresses do not overlap, and are routed without NAT.
bgp_peer: A router with which BGP speakers exchange routes.
bgp_speaker: Announces project networks and floating addresses over BGP.
bgpvpn: A BGP VPN that networks and routers can join.
bgpvpn_network_association: Joins a network to a BGP VPN.
bgpvpn_router_association: Joins a router's subnets to a BGP VPN.
conntrack_helper: Turns on a connection tracking helper, such as FTP's, on a router.
default_security_group_rule: A rule that new security groups start with.
firewall_group: Applies firewall policies to ports.
firewall_policy: An ordered list of firewall rules.
firewall_rule: Traffic that a firewall policy allows or refuses.
flavor: A kind of router or other network service that users can choose.
ip:
  _: A public address that can be pointed at a port.
  dns_domain: The zone to publish it in, with its final dot.
  dns_name: The name to publish it under.
  distributed: Whether its traffic leaves from the compute host.
  fixed_ip_address: Which of the port's addresses it leads to.
  floating_ip_address: The public address. Unset, a free one is taken.
  floating_network_id: The external network to take it from.
  port_id: The port that it leads to.
  router_id: The router that translates it.
  subnet_id: The external subnet to take it from.
ip_association:
  _: Points an existing floating address at a port.
  fixed_ip_address: Which of the port's addresses it leads to.
  floating_ip_address: The public address.
  floatingip_id: The floating address.
  port_id: The port that it leads to.
local_ip: An address that is answered on each compute host by a local port.
log: Logs the packets that security groups or firewalls accept or drop.
metering_label: A counter of routers' traffic.
metering_label_rule: Traffic that a metering label counts or leaves out.
network:
  _: A layer 2 network.
  dns_domain: The zone to publish its ports in, with its final dot.
  is_default: Make it the external network for automatic topologies.
  is_port_security_enabled: Whether new ports get security groups and spoofing protection.
  is_router_external: Whether it offers router gateways and floating addresses.
  is_shared: Whether all projects may use it.
  is_vlan_transparent: Let guests' VLAN tags pass.
  mtu: The largest packet, in bytes.
  provider_network_type: What carries it, for administrators.
  provider_physical_network: The physical network of a flat or VLAN network.
  provider_segmentation_id: Its VLAN or tunnel id.
  segments: Several carriers, in place of the `provider_` arguments.
  subnet_ids: Its subnets.
network_segment_range: The VLAN or tunnel ids that project networks are given.
port:
  _: A network interface, with its addresses and security groups.
  allowed_address_pairs: Further addresses that it may send from, such as a shared virtual one.
  allowed_address_pairs.ip_address: An address or a prefix.
  allowed_address_pairs.mac_address: Unset, the port's own.
  binding_host_id: The host that it is bound to.
  binding_profile: Settings for the driver that binds it.
  binding_vnic_type: The kind of interface, such as `direct` for SR-IOV.
  device_id: The server or router that uses it.
  device_owner: The kind of its user, such as `compute:nova`.
  device_profile: The name of a Cyborg device profile.
  dns_assignment: The names that its addresses have.
  dns_domain: The zone to publish it in, if not the network's.
  dns_name: Its host name.
  extra_dhcp_opts: DHCP options for it alone.
  extra_dhcp_opts.ip_version: Whether it is for DHCP or DHCPv6.
  extra_dhcp_opts.opt_name: The option's name or number.
  extra_dhcp_opts.opt_value: The option's value.
  fixed_ips: Its addresses. Unset, Neutron chooses.
  fixed_ips.ip_address: The address. Unset, a free one is taken.
  fixed_ips.subnet_id: The subnet to take it from.
  hardware_offload_type: The kind of hardware offload.
  hints: Tuning for the backend.
  is_port_security_enabled: Whether security groups and spoofing protection apply.
  mac_address: Its MAC address. Unset, one is made up.
  network_id: The network that it is on.
  numa_affinity_policy: How near to the server's NUMA node its device must be.
  propagate_uplink_status: Let an SR-IOV function follow its physical link's state.
  security_group_ids: Its security groups. Unset, the project's default one.
  trusted: Give an SR-IOV function privileged operations.
port_binding: A port's binding to one more host, as for a live migration.
port_forwarding:
  _: Forwards a port of a floating address to a fixed address.
  external_port: The port on the floating address.
  external_port_range: A range such as `80:90`, in place of `external_port`.
  floatingip_id: The floating address.
  internal_ip_address: The fixed address to forward to.
  internal_port: The port on the fixed address.
  internal_port_id: The Neutron port that has that address.
  internal_port_range: A range such as `80:90`, in place of `internal_port`.
  protocol: The IP protocol.
qos_bandwidth_limit_rule: A QoS policy's limit on bandwidth.
qos_dscp_marking_rule: A QoS policy's DSCP mark for outgoing packets.
qos_minimum_bandwidth_rule: A QoS policy's guarantee of bandwidth.
qos_minimum_packet_rate_rule: A QoS policy's guarantee of packets per second.
qos_packet_rate_limit_rule: A QoS policy's limit on packets per second.
qos_policy: Rules for the traffic of ports, networks and floating addresses.
quota: A project's network quotas.
rbac_policy:
  _: Shares a network or another object with a project.
  action: What that project may use it as.
  object_id: The object to share.
  object_type: The kind of that object.
  target_project_id: The project to share it with, or `*` for all.
router:
  _: Routes between subnets, and to an external network.
  enable_default_route_bfd: Watch the default routes with BFD.
  enable_default_route_ecmp: Spread traffic over the default routes of all gateways.
  enable_ndp_proxy: Allow IPv6 addresses to be published by NDP proxy.
  external_gateway_info: Its way out.
  external_gateway_info.enable_snat: Translate the addresses of outgoing traffic.
  external_gateway_info.external_fixed_ips: Its addresses on that network.
  external_gateway_info.network_id: The external network.
  external_gateway_info.qos_policy_id: The QoS policy of the gateway.
  flavor_id: The kind of router.
  is_distributed: Route on each compute host.
  is_ha: Keep standby copies on other network nodes.
  routes: All its static routes. Do not use it together with router route resources.
  routes.destination: The prefix to route.
  routes.nexthop: The address to send it to.
router_interface:
  _: Connects a subnet to a router.
  ip_address: The router's address on the subnet.
  port_id: An existing port to connect by. Give this or `subnet_id`.
  router_id: The router.
  subnet_id: The subnet, whose gateway address the router takes. Give this or `port_id`.
router_route:
  _: One static route of a router.
  destination: The prefix to route.
  nexthop: The address to send it to, on a connected subnet.
  router_id: The router.
security_group:
  _: A set of rules for the traffic that ports may send and receive.
  stateful: Whether answers to allowed traffic are allowed too.
security_group_rule:
  _: Traffic that a security group allows.
  direction: Whether it is for traffic to the port or from it.
  ether_type: The IP version.
  port_range_max: The last port, or the ICMP code.
  port_range_min: The first port, or the ICMP type. Unset, any.
  protocol: A name such as `tcp`, or a number. Unset, any.
  remote_address_group_id: Allow the addresses in this address group.
  remote_group_id: Allow the ports in this security group.
  remote_ip_prefix: Allow this prefix.
  security_group_id: The group that it is in.
segment: One layer 2 part of a routed network.
service_profile: The driver and settings behind a network flavor.
sfc_flow_classifier: Traffic to send through a service function chain.
sfc_port_chain: A sequence of service functions.
sfc_port_pair: The ingress and egress ports of one service function.
sfc_port_pair_group: Like service functions that share traffic.
sfc_service_graph: Says which port chains lead to which.
subnet:
  _: A range of addresses on a network.
  allocation_pools: The addresses to hand out. Unset, all but the gateway's.
  allocation_pools.end: The last address.
  allocation_pools.start: The first address.
  cidr: Its prefix. Leave it out to take one from a subnet pool.
  dns_nameservers: The name servers that DHCP announces, in order.
  dns_publish_fixed_ip: Publish its addresses in the external DNS service.
  gateway_ip: The default gateway. Unset, the first address.
  host_routes: Routes that DHCP announces.
  host_routes.destination: The prefix to route.
  host_routes.nexthop: The address to send it to.
  ip_version: The IP version.
  ipv6_address_mode: How ports get their IPv6 addresses.
  ipv6_ra_mode: What Neutron's router advertisements say.
  is_dhcp_enabled: Whether DHCP serves it.
  network_id: The network that it is on.
  prefix_length: The length of the prefix to take from the pool.
  segment_id: Its segment of a routed network.
  service_types: The only device owners that get its addresses.
  subnet_pool_id: The pool to take its prefix from.
  use_default_subnet_pool: Take its prefix from the default pool.
subnet_pool:
  _: Prefixes from which subnets are cut.
  address_scope_id: The address scope that it is in.
  default_prefix_length: The length for a subnet that asks for none.
  default_quota: What one project may take, in IPv4 addresses or /64 prefixes.
  is_default: Make it the default pool of its IP version.
  is_shared: Whether all projects may use it.
  maximum_prefix_length: The longest prefix that a subnet may have.
  minimum_prefix_length: The shortest prefix that a subnet may have.
  prefixes: The prefixes to cut from. They can only grow.
tap_flow: Copies a port's traffic to a tap service.
tap_mirror: Copies a port's traffic into a tunnel.
tap_service: A port that receives copied traffic.
trunk:
  _: Carries several networks over one port, as VLANs.
  port_id: The parent port, which carries untagged traffic.
  sub_ports: The ports that it carries.
  sub_ports.port_id: The port.
  sub_ports.segmentation_id: The VLAN id that the guest sees.
  sub_ports.segmentation_type: How its traffic is marked.
vpn_endpoint_group: The local subnets or remote prefixes of a VPN connection.
vpn_ike_policy: The key exchange settings of VPN connections.
vpn_ipsec_policy: The encryption settings of VPN connections.
vpn_ipsec_site_connection: An IPsec tunnel to another site.
vpn_service: Makes a router an end of VPN connections.
