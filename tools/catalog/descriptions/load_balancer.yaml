amphora_config: Sends an amphora its agent's present configuration.
availability_zone: A zone in which users can place load balancers.
availability_zone_profile: A provider's settings for a load balancer availability zone.
flavor: A kind of load balancer that users can choose.
flavor_profile: A provider's settings for a load balancer flavor.
health_monitor:
  _: Checks the members of a pool.
  delay: Seconds between checks.
  domain_name: The `Host` header of an HTTP/1.1 check.
  expected_codes: The healthy statuses, such as `200`, `200,202` or `200-204`.
  http_method: The method of an HTTP check.
  http_version: The version of an HTTP check.
  max_retries: Good checks before a member is online.
  max_retries_down: Failed checks before a member is in error.
  pool_id: The pool to check.
  timeout: Seconds to wait for an answer.
  type: The kind of check.
  url_path: The path of an HTTP check.
l7_policy:
  _: Redirects or rejects the requests to a listener that match all its rules.
  action: What happens to a matching request.
  listener_id: The listener.
  position: Its place among the listener's policies, from 1.
  redirect_http_code: The status of a redirect.
  redirect_pool_id: The pool for `REDIRECT_TO_POOL`.
  redirect_prefix: The start of the URL for `REDIRECT_PREFIX`.
  redirect_url: The URL for `REDIRECT_TO_URL`.
l7_rule:
  _: One condition of an L7 policy.
  compare_type: How the two are compared.
  invert: Match the requests that do not meet it.
  key: The name of the header or cookie.
  l7_policy_id: The policy.
  rule_value: What to compare with.
  type: The part of the request to look at.
listener:
  _: A port on which a load balancer takes connections.
  allowed_cidrs: The only networks that may connect. Empty, all may.
  alpn_protocols: The protocols to offer in TLS, best first.
  client_authentication: Whether clients must show a certificate.
  client_ca_tls_container_ref: The URL of the secret with the authority for clients.
  client_crl_container_ref: The URL of the secret with the revoked client certificates.
  connection_limit: The most connections at once, or -1 for the provider's limit.
  default_pool_id: The pool for requests that no L7 policy takes.
  default_tls_container_ref: The URL of the secret with its certificate and key.
  hsts_max_age: Sends `Strict-Transport-Security` with this many seconds.
  insert_headers: Headers to add for members, such as `X-Forwarded-For = "true"`.
  is_hsts_include_subdomains: Add `includeSubDomains` to that header.
  is_hsts_preload: Add `preload` to that header.
  load_balancer_id: The load balancer.
  protocol: What clients speak.
  protocol_port: The port to listen on.
  sni_container_refs: URLs of further certificates, chosen by host name.
  timeout_client_data: Milliseconds that a client may be idle.
  timeout_member_connect: Milliseconds to wait for a connection to a member.
  timeout_member_data: Milliseconds that a member may be idle.
  timeout_tcp_inspect: Milliseconds to wait for more packets to inspect.
  tls_ciphers: OpenSSL cipher names, joined by colons.
  tls_versions: The TLS versions to accept, such as `TLSv1.3`.
load_balancer:
  _: A virtual address whose traffic is spread over members.
  additional_vips: Further addresses, on other subnets of the same network.
  flavor_id: The kind of load balancer.
  provider: The driver, such as `amphora` or `ovn`.
  vip_address: Its address. Unset, a free one is taken.
  vip_network_id: The network of its address.
  vip_port_id: The port of its address, to which a floating address can point.
  vip_qos_policy_id: The QoS policy of that port.
  vip_sg_ids: Security groups for that port, in place of Octavia's own.
  vip_subnet_id: The subnet of its address.
load_balancer_failover: Rebuilds a load balancer's amphorae.
member:
  _: A backend in a pool.
  address: The backend's IP address.
  backup: Use it only when all others are down.
  monitor_address: The address to check, if not `address`.
  monitor_port: The port to check, if not `protocol_port`.
  pool_id: The pool.
  protocol_port: The backend's port.
  request_sriov: Reach it through an SR-IOV port.
  subnet_id: The subnet through which it is reached. Unset, the load balancer's.
  weight: Its share of the traffic, from 0 to 256.
pool:
  _: The backends among which a listener's traffic is spread.
  alpn_protocols: The protocols to offer members in TLS, best first.
  ca_tls_container_ref: The URL of the secret with the authority for members.
  crl_container_ref: The URL of the secret with the revoked member certificates.
  lb_algorithm: How a member is chosen.
  listener_id: The listener whose default pool it is. Give this or `loadbalancer_id`.
  loadbalancer_id: The load balancer. Give this or `listener_id`.
  protocol: What members speak.
  session_persistence: Keeps a client with one member.
  session_persistence.cookie_name: The cookie for `APP_COOKIE`.
  session_persistence.persistence_granularity: The netmask that groups UDP and SCTP clients.
  session_persistence.persistence_timeout: Seconds for which a UDP or SCTP flow is remembered.
  session_persistence.type: What tells clients apart.
  tls_ciphers: OpenSSL cipher names, joined by colons.
  tls_container_ref: The URL of the secret with the certificate to show members.
  tls_enabled: Speak TLS to members.
  tls_versions: The TLS versions to use, such as `TLSv1.3`.
quota: A project's load balancer quotas.
