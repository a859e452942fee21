# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
availability_zone:
  availability_zone_profile_id: {"type": "string"}
  description: {"type": "string"}
  is_enabled: {"type": "bool"}
  name: {"type": "string"}
availability_zone_profile:
  availability_zone_data: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  provider_name: {"type": "string"}
flavor:
  description: {"type": "string"}
  flavor_profile_id: {"type": "string"}
  id: {"type": "string"}
  is_enabled: {"type": "bool"}
  name: {"type": "string"}
flavor_profile:
  flavor_data: {"type": "string"}
  id: {"type": "string"}
  name: {"type": "string"}
  provider_name: {"type": "string"}
health_monitor:
  created_at: {"type": "string"}
  delay: {"type": "int"}
  domain_name: {"type": "string"}
  expected_codes: {"type": "string"}
  http_method: {"type": "string", "values": ["CONNECT", "DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "TRACE"]}
  http_version: {"type": "number", "values": [1.0, 1.1]}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  max_retries: {"type": "int"}
  max_retries_down: {"type": "int"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  pool_id: {"type": "string"}
  project_id: {"type": "string"}
  provisioning_status: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  timeout: {"type": "int"}
  type: {"type": "string", "values": ["HTTP", "HTTPS", "PING", "SCTP", "TCP", "TLS-HELLO", "UDP-CONNECT"]}
  updated_at: {"type": "string"}
  url_path: {"type": "string"}
l7_policy:
  action: {"type": "string", "values": ["REDIRECT_PREFIX", "REDIRECT_TO_POOL", "REDIRECT_TO_URL", "REJECT"]}
  created_at: {"type": "string"}
  description: {"type": "string"}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  listener_id: {"type": "string"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  position: {"type": "int"}
  project_id: {"type": "string"}
  provisioning_status: {"type": "string"}
  redirect_http_code: {"type": "int", "values": [301, 302, 303, 307, 308]}
  redirect_pool_id: {"type": "string"}
  redirect_prefix: {"type": "string"}
  redirect_url: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
l7_rule:
  compare_type: {"type": "string", "values": ["CONTAINS", "ENDS_WITH", "EQUAL_TO", "REGEX", "STARTS_WITH"]}
  created_at: {"type": "string"}
  id: {"type": "string"}
  invert: {"type": "bool"}
  is_admin_state_up: {"type": "bool"}
  key: {"type": "string"}
  operating_status: {"type": "string"}
  project_id: {"type": "string"}
  provisioning_status: {"type": "string"}
  rule_value: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  type: {"type": "string", "values": ["COOKIE", "FILE_TYPE", "HEADER", "HOST_NAME", "PATH", "SSL_CONN_HAS_CERT", "SSL_DN_FIELD", "SSL_VERIFY_RESULT"]}
  updated_at: {"type": "string"}
listener:
  allowed_cidrs: {"type": "list", "items": "string"}
  alpn_protocols: {"type": "list", "items": "string"}
  client_authentication: {"type": "string", "values": ["MANDATORY", "NONE", "OPTIONAL"]}
  client_ca_tls_container_ref: {"type": "string"}
  client_crl_container_ref: {"type": "string"}
  connection_limit: {"type": "int"}
  created_at: {"type": "string"}
  default_pool_id: {"type": "string"}
  default_tls_container_ref: {"type": "string"}
  description: {"type": "string"}
  hsts_max_age: {"type": "int"}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  is_hsts_include_subdomains: {"type": "bool"}
  is_hsts_preload: {"type": "bool"}
  load_balancer_id: {"type": "string"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  project_id: {"type": "string"}
  protocol: {"type": "string", "values": ["HTTP", "HTTPS", "PROMETHEUS", "SCTP", "TCP", "TERMINATED_HTTPS", "UDP"]}
  protocol_port: {"type": "int"}
  provisioning_status: {"type": "string"}
  sni_container_refs: {"type": "list", "items": "string"}
  tags: {"type": "list", "items": "string"}
  timeout_client_data: {"type": "int"}
  timeout_member_connect: {"type": "int"}
  timeout_member_data: {"type": "int"}
  timeout_tcp_inspect: {"type": "int"}
  tls_ciphers: {"type": "string"}
  tls_versions: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
load_balancer:
  availability_zone: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  flavor_id: {"type": "string"}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  project_id: {"type": "string"}
  provider: {"type": "string"}
  provisioning_status: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
  vip_address: {"type": "string"}
  vip_network_id: {"type": "string"}
  vip_port_id: {"type": "string"}
  vip_qos_policy_id: {"type": "string"}
  vip_sg_ids: {"type": "list", "items": "string"}
  vip_subnet_id: {"type": "string"}
member:
  address: {"type": "string"}
  backup: {"type": "bool"}
  created_at: {"type": "string"}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  monitor_address: {"type": "string"}
  monitor_port: {"type": "int"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  project_id: {"type": "string"}
  protocol_port: {"type": "int"}
  provisioning_status: {"type": "string"}
  request_sriov: {"type": "bool"}
  subnet_id: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
  weight: {"type": "int"}
pool:
  alpn_protocols: {"type": "list", "items": "string"}
  ca_tls_container_ref: {"type": "string"}
  created_at: {"type": "string"}
  crl_container_ref: {"type": "string"}
  description: {"type": "string"}
  health_monitor_id: {"type": "string"}
  id: {"type": "string"}
  is_admin_state_up: {"type": "bool"}
  lb_algorithm: {"type": "string", "values": ["LEAST_CONNECTIONS", "ROUND_ROBIN", "SOURCE_IP", "SOURCE_IP_PORT"]}
  listener_id: {"type": "string"}
  loadbalancer_id: {"type": "string"}
  name: {"type": "string"}
  operating_status: {"type": "string"}
  project_id: {"type": "string"}
  protocol: {"type": "string", "values": ["HTTP", "HTTPS", "PROXY", "PROXYV2", "SCTP", "TCP", "UDP"]}
  provisioning_status: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  tls_ciphers: {"type": "string"}
  tls_container_ref: {"type": "string"}
  tls_enabled: {"type": "bool"}
  tls_versions: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
quota:
  health_monitors: {"type": "int"}
  id: {"type": "string"}
  l7_policies: {"type": "int"}
  l7_rules: {"type": "int"}
  listeners: {"type": "int"}
  load_balancers: {"type": "int"}
  members: {"type": "int"}
  pools: {"type": "int"}
