# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
address_group:
  addresses: {"type": "list", "items": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
address_scope:
  id: {"type": "string"}
  name: {"type": "string"}
agent:
  description: {"type": "string"}
conntrack_helper:
  helper: {"type": "string"}
  id: {"type": "string"}
  project_id: {"type": "string"}
  protocol: {"type": "string", "values": ["dccp", "icmp", "ipv6-icmp", "sctp", "tcp", "udp"]}
default_security_group_rule:
  description: {"type": "string"}
  direction: {"type": "string", "values": ["egress", "ingress"]}
  ether_type: {"type": "string", "values": ["IPv4", "IPv6"]}
  id: {"type": "string"}
  port_range_max: {"type": "int"}
  port_range_min: {"type": "int"}
  protocol: {"type": "string"}
  remote_address_group_id: {"type": "string"}
  remote_group_id: {"type": "string"}
  remote_ip_prefix: {"type": "string"}
flavor:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  service_profile_ids: {"type": "list", "items": "string"}
  service_type: {"type": "string"}
ip:
  created_at: {"type": "string"}
  description: {"type": "string"}
  dns_domain: {"type": "string"}
  dns_name: {"type": "string"}
  fixed_ip_address: {"type": "string"}
  floating_ip_address: {"type": "string"}
  floating_network_id: {"type": "string"}
  id: {"type": "string"}
  port_id: {"type": "string"}
  qos_policy_id: {"type": "string"}
  revision_number: {"type": "int"}
  router_id: {"type": "string"}
  status: {"type": "string"}
  subnet_id: {"type": "string"}
  updated_at: {"type": "string"}
ip_association:
  fixed_ip_address: {"type": "string"}
  floating_ip_address: {"type": "string"}
  port_id: {"type": "string"}
local_ip_association:
  fixed_ip: {"type": "string"}
  fixed_port_id: {"type": "string"}
  project_id: {"type": "string"}
log:
  created_at: {"type": "string"}
  description: {"type": "string"}
  event: {"type": "string", "values": ["ACCEPT", "ALL", "DROP"]}
  id: {"type": "string"}
  name: {"type": "string"}
  project_id: {"type": "string"}
  resource_id: {"type": "string"}
  resource_type: {"type": "string"}
  revision_number: {"type": "int"}
  target_id: {"type": "string"}
  updated_at: {"type": "string"}
metering_label:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
metering_label_rule:
  destination_ip_prefix: {"type": "string"}
  direction: {"type": "string", "values": ["egress", "ingress"]}
  id: {"type": "string"}
  metering_label_id: {"type": "string"}
  remote_ip_prefix: {"type": "string"}
  source_ip_prefix: {"type": "string"}
network:
  availability_zone_hints: {"type": "list", "items": "string"}
  availability_zones: {"type": "list", "items": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  dns_domain: {"type": "string"}
  id: {"type": "string"}
  ipv4_address_scope_id: {"type": "string"}
  ipv6_address_scope_id: {"type": "string"}
  is_l2_adjacent: {"type": "bool"}
  name: {"type": "string"}
  provider_network_type: {"type": "string"}
  provider_physical_network: {"type": "string"}
  qos_policy_id: {"type": "string"}
  revision_number: {"type": "int"}
  status: {"type": "string"}
  subnet_ids: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
port:
  binding_host_id: {"type": "string"}
  binding_vif_type: {"type": "string"}
  binding_vnic_type: {"type": "string", "values": ["accelerator-direct", "accelerator-direct-physical", "baremetal", "direct", "direct-physical", "macvtap", "normal", "remote-managed", "smart-nic", "vdpa", "virtio-forwarder"]}
  created_at: {"type": "string"}
  data_plane_status: {"type": "string", "values": ["ACTIVE", "DOWN"]}
  description: {"type": "string"}
  device_id: {"type": "string"}
  device_owner: {"type": "string"}
  device_profile: {"type": "string"}
  dns_domain: {"type": "string"}
  dns_name: {"type": "string"}
  id: {"type": "string"}
  ip_allocation: {"type": "string"}
  mac_address: {"type": "string"}
  name: {"type": "string"}
  network_id: {"type": "string"}
  numa_affinity_policy: {"type": "string", "values": ["legacy", "preferred", "required", "socket"]}
  qos_network_policy_id: {"type": "string"}
  qos_policy_id: {"type": "string"}
  revision_number: {"type": "int"}
  security_group_ids: {"type": "list", "items": "string"}
  status: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
port_binding:
  host: {"type": "string"}
  id: {"type": "string"}
  status: {"type": "string"}
  vif_type: {"type": "string"}
  vnic_type: {"type": "string", "values": ["accelerator-direct", "accelerator-direct-physical", "baremetal", "direct", "direct-physical", "macvtap", "normal", "remote-managed", "smart-nic", "vdpa", "virtio-forwarder"]}
port_forwarding:
  description: {"type": "string"}
  external_port: {"type": "number"}
  external_port_range: {"type": "number"}
  id: {"type": "string"}
  internal_ip_address: {"type": "string"}
  internal_port: {"type": "number"}
  internal_port_id: {"type": "string"}
  internal_port_range: {"type": "number"}
  project_id: {"type": "string"}
  protocol: {"type": "string", "values": ["dccp", "icmp", "ipv6-icmp", "sctp", "tcp", "udp"]}
qos_bandwidth_limit_rule:
  direction: {"type": "string", "values": ["egress", "ingress"]}
  id: {"type": "string"}
qos_dscp_marking_rule:
  id: {"type": "string"}
qos_minimum_bandwidth_rule:
  direction: {"type": "string", "values": ["egress", "ingress"]}
  id: {"type": "string"}
qos_policy:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
quota:
  floating_ips: {"type": "int"}
  networks: {"type": "int"}
  ports: {"type": "int"}
  rbac_policies: {"type": "int"}
  routers: {"type": "int"}
  security_group_rules: {"type": "int"}
  security_groups: {"type": "int"}
  subnet_pools: {"type": "int"}
  subnets: {"type": "int"}
rbac_policy:
  action: {"type": "string"}
  id: {"type": "string"}
  object_id: {"type": "string"}
  object_type: {"type": "string"}
  target_project_id: {"type": "string"}
router:
  availability_zone_hints: {"type": "list", "items": "string"}
  availability_zones: {"type": "list", "items": "string"}
  conntrack_helpers: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  flavor_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  revision_number: {"type": "int"}
  status: {"type": "string"}
  updated_at: {"type": "string"}
security_group:
  created_at: {"type": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  revision_number: {"type": "int"}
  updated_at: {"type": "string"}
security_group_rule:
  created_at: {"type": "string"}
  description: {"type": "string"}
  direction: {"type": "string", "values": ["egress", "ingress"]}
  ether_type: {"type": "string", "values": ["IPv4", "IPv6"]}
  id: {"type": "string"}
  normalized_cidr: {"type": "string"}
  port_range_max: {"type": "int"}
  port_range_min: {"type": "int"}
  protocol: {"type": "string"}
  remote_address_group_id: {"type": "string"}
  remote_group_id: {"type": "string"}
  remote_ip_prefix: {"type": "string"}
  revision_number: {"type": "int"}
  security_group_id: {"type": "string"}
  updated_at: {"type": "string"}
segment:
  description: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  network_id: {"type": "string"}
  network_type: {"type": "string"}
  physical_network: {"type": "string"}
service_profile:
  description: {"type": "string"}
  driver: {"type": "string"}
  id: {"type": "string"}
  meta_info: {"type": "string"}
subnet:
  cidr: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  dns_nameservers: {"type": "list", "items": "string"}
  gateway_ip: {"type": "string"}
  id: {"type": "string"}
  ipv6_address_mode: {"type": "string", "values": ["dhcpv6-stateful", "dhcpv6-stateless", "slaac"]}
  ipv6_ra_mode: {"type": "string", "values": ["dhcpv6-stateful", "dhcpv6-stateless", "slaac"]}
  name: {"type": "string"}
  network_id: {"type": "string"}
  revision_number: {"type": "int"}
  segment_id: {"type": "string"}
  service_types: {"type": "list", "items": "string"}
  subnet_pool_id: {"type": "string"}
  updated_at: {"type": "string"}
subnet_pool:
  address_scope_id: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  ip_version: {"type": "int"}
  name: {"type": "string"}
  prefixes: {"type": "list", "items": "string"}
  revision_number: {"type": "int"}
  updated_at: {"type": "string"}
vpn_endpoint_group:
  description: {"type": "string"}
  endpoints: {"type": "list", "items": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  type: {"type": "string", "values": ["cidr", "network", "router", "subnet", "vlan"]}
vpn_ike_policy:
  auth_algorithm: {"type": "string", "values": ["aes-cmac", "aes-xcbc", "sha1", "sha256", "sha384", "sha512"]}
  description: {"type": "string"}
  encryption_algorithm: {"type": "string", "values": ["3des", "aes-128", "aes-128-ccm-12", "aes-128-ccm-16", "aes-128-ccm-8", "aes-128-ctr", "aes-128-gcm-12", "aes-128-gcm-16", "aes-128-gcm-8", "aes-192", "aes-192-ccm-12", "aes-192-ccm-16", "aes-192-ccm-8", "aes-192-ctr", "aes-192-gcm-12", "aes-192-gcm-16", "aes-192-gcm-8", "aes-256", "aes-256-ccm-12", "aes-256-ccm-16", "aes-256-ccm-8", "aes-256-ctr", "aes-256-gcm-12", "aes-256-gcm-16", "aes-256-gcm-8"]}
  id: {"type": "string"}
  ike_version: {"type": "string", "values": ["v1", "v2"]}
  lifetime: {"type": "string"}
  name: {"type": "string"}
  pfs: {"type": "string", "values": ["group14", "group15", "group16", "group17", "group18", "group19", "group2", "group20", "group21", "group22", "group23", "group24", "group25", "group26", "group27", "group28", "group29", "group30", "group31", "group5"]}
  phase1_negotiation_mode: {"type": "string", "values": ["aggressive", "main"]}
vpn_ipsec_policy:
  auth_algorithm: {"type": "string", "values": ["aes-cmac", "aes-xcbc", "sha1", "sha256", "sha384", "sha512"]}
  description: {"type": "string"}
  encapsulation_mode: {"type": "string", "values": ["transport", "tunnel"]}
  encryption_algorithm: {"type": "string", "values": ["3des", "aes-128", "aes-128-ccm-12", "aes-128-ccm-16", "aes-128-ccm-8", "aes-128-ctr", "aes-128-gcm-12", "aes-128-gcm-16", "aes-128-gcm-8", "aes-192", "aes-192-ccm-12", "aes-192-ccm-16", "aes-192-ccm-8", "aes-192-ctr", "aes-192-gcm-12", "aes-192-gcm-16", "aes-192-gcm-8", "aes-256", "aes-256-ccm-12", "aes-256-ccm-16", "aes-256-ccm-8", "aes-256-ctr", "aes-256-gcm-12", "aes-256-gcm-16", "aes-256-gcm-8"]}
  id: {"type": "string"}
  lifetime: {"type": "string"}
  name: {"type": "string"}
  pfs: {"type": "string", "values": ["group14", "group15", "group16", "group17", "group18", "group19", "group2", "group20", "group21", "group22", "group23", "group24", "group25", "group26", "group27", "group28", "group29", "group30", "group31", "group5"]}
  transform_protocol: {"type": "string", "values": ["ah", "ah-esp", "esp"]}
vpn_ipsec_site_connection:
  auth_mode: {"type": "string"}
  description: {"type": "string"}
  dpd: {"type": "string"}
  id: {"type": "string"}
  ikepolicy_id: {"type": "string"}
  initiator: {"type": "string", "values": ["bi-directional", "response-only"]}
  ipsecpolicy_id: {"type": "string"}
  local_ep_group_id: {"type": "string"}
  local_id: {"type": "string"}
  name: {"type": "string"}
  peer_address: {"type": "string"}
  peer_cidrs: {"type": "list", "items": "string"}
  peer_ep_group_id: {"type": "string"}
  peer_id: {"type": "string"}
  psk: {"type": "string"}
  route_mode: {"type": "string"}
  status: {"type": "string"}
  vpnservice_id: {"type": "string"}
vpn_service:
  description: {"type": "string"}
  external_v4_ip: {"type": "string"}
  external_v6_ip: {"type": "string"}
  flavor_id: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  router_id: {"type": "string"}
  status: {"type": "string"}
  subnet_id: {"type": "string"}
