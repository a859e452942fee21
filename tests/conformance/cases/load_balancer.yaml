defaults: {account: member}

# Octavia freezes a profile's data once it is in use.
availability_zone_profile:
  account: admin
  create: &zone_profile {name: "${unique}", provider_name: amphora, availability_zone_data: '{ "compute_zone": "nova" }'}
  update: {name: "${awkward}", availability_zone_data: '{"compute_zone": "other"}'}
  drift: {name: "${unique}"}
  cannot_update: &one_provider
    The lab has one provider: [provider_name]
used_zone_profile: {type: availability_zone_profile, account: admin, create: *zone_profile}
availability_zone:
  account: admin
  create: {name: "${unique}", availability_zone_profile_id: "${used_zone_profile}"}
  update: {description: changed, is_enabled: false}
  plain_name: It is the id
flavor_profile:
  account: admin
  create: &flavor_profile {name: "${unique}", provider_name: amphora, flavor_data: '{"loadbalancer_topology":"SINGLE"}'}
  update: {name: "${awkward}", flavor_data: '{"loadbalancer_topology": "ACTIVE_STANDBY"}'}
  drift: {name: "${unique}"}
  cannot_update: *one_provider
used_flavor_profile: {type: flavor_profile, account: admin, create: *flavor_profile}
flavor:
  account: admin
  create: {name: "${unique}", flavor_profile_id: "${used_flavor_profile}"}
  update: {name: "${awkward}", description: changed, enabled: "false"}
quota:
  account: admin
  create: {project_id: "${identity/project}", load_balancers: "3", members: 40}
  update: {load_balancers: 4, listeners: 5, pools: 6, health_monitors: 7, members: 50, l7_policies: 8, l7_rules: 9}
  clears_to: {load_balancers: -1, listeners: -1, pools: -1, health_monitors: -1, members: -1, l7_policies: -1, l7_rules: -1}

load_balancer:
  create: {name: "${unique}", vip_subnet_id: "${network/private_subnet}", tags: [b, a]}
  update:
    name: "${awkward}"
    description: changed
    is_admin_state_up: false
    tags: [c]
    vip_qos_policy_id: "${network/qos_policy}"
    vip_sg_ids: ["${network/other_group}"]
listener:
  create: {load_balancer_id: "${load_balancer}", protocol: HTTP, protocol_port: "80", insert_headers: {X-Forwarded-For: true}}
  update:
    name: "${awkward}"
    description: changed
    is_admin_state_up: false
    connection_limit: 100
    insert_headers: {X-Forwarded-Port: true}
    timeout_client_data: 1000
    timeout_member_connect: 2000
    timeout_member_data: 3000
    timeout_tcp_inspect: 4000
    tags: [a]
  clears_to: {timeout_client_data: 50000, timeout_member_connect: 5000, timeout_member_data: 50000, timeout_tcp_inspect: 0}
pool:
  create: {listener_id: "${listener}", protocol: HTTP, lb_algorithm: ROUND_ROBIN, session_persistence: {type: HTTP_COOKIE}}
  update:
    name: "${awkward}"
    description: changed
    is_admin_state_up: false
    lb_algorithm: LEAST_CONNECTIONS
    session_persistence: {type: SOURCE_IP}
    tags: [a]
member:
  create: {pool_id: "${pool}", address: 192.0.2.10, protocol_port: 8080}
  update:
    name: "${awkward}"
    is_admin_state_up: false
    monitor_address: 192.0.2.11
    monitor_port: 8081
    weight: "5"
    backup: true
    tags: [a]
health_monitor:
  create: {pool_id: "${pool}", type: HTTP, delay: 5, timeout: 3, max_retries: 2, expected_codes: 200}
  update:
    name: "${awkward}"
    is_admin_state_up: false
    delay: 6
    timeout: 4
    max_retries: 3
    max_retries_down: 4
    expected_codes: 200-204
    http_method: HEAD
    http_version: 1.1
    domain_name: www.example.org
    url_path: /health
    tags: [a]
  clears_to: {max_retries_down: 3, expected_codes: "200", http_method: GET, url_path: /}

# Octavia takes one change at a time under a balancer, so a second one halves the wait.
tls_balancer: &plain_balancer
  type: load_balancer
  create: {name: "${unique}", vip_subnet_id: "${network/private_subnet}"}
tls_pool:
  type: pool
  create: {loadbalancer_id: "${tls_balancer}", protocol: HTTP, lb_algorithm: ROUND_ROBIN}
  update:
    tls_enabled: true
    tls_container_ref: "${uuid}"
    tls_ciphers: ECDHE-RSA-AES256-GCM-SHA384
    tls_versions: [TLSv1.3]
    alpn_protocols: [h2]
  clears_to: &tls_defaults
    tls_ciphers: TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256:ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-RSA-AES128-GCM-SHA256:ECDHE-ECDSA-AES256-GCM-SHA384:ECDHE-RSA-AES256-GCM-SHA384:ECDHE-ECDSA-CHACHA20-POLY1305:ECDHE-RSA-CHACHA20-POLY1305:DHE-RSA-AES128-GCM-SHA256:DHE-RSA-AES256-GCM-SHA384:DHE-RSA-CHACHA20-POLY1305
    tls_versions: [TLSv1.2, TLSv1.3]
  varies:
    A listener takes it as its default meanwhile: [listener_id, listeners]
  cannot_update:
    The lab's certificate store holds no authority and no revocation list: [ca_tls_container_ref, crl_container_ref]
tls_listener:
  type: listener
  create: {load_balancer_id: "${tls_balancer}", protocol: TERMINATED_HTTPS, protocol_port: 443, default_tls_container_ref: "${uuid}"}
  update:
    default_pool_id: "${tls_pool}"
    default_tls_container_ref: "${other_uuid}"
    sni_container_refs: ["${uuid}"]
    allowed_cidrs: [198.51.100.0/24, 192.0.2.0/24]
    tls_ciphers: ECDHE-RSA-AES256-GCM-SHA384
    tls_versions: [TLSv1.3]
    alpn_protocols: [h2]
    hsts_max_age: 600
    is_hsts_include_subdomains: true
    is_hsts_preload: true
  clears_to: {<<: *tls_defaults, alpn_protocols: [h2, http/1.1, http/1.0]}
  cannot_update:
    The lab's certificate store holds no authority and no revocation list:
      [client_authentication, client_ca_tls_container_ref, client_crl_container_ref]
  cannot_clear:
    A listener that ends TLS needs a certificate: [default_tls_container_ref]

l7_balancer: *plain_balancer
l7_listener:
  type: listener
  create: {load_balancer_id: "${l7_balancer}", protocol: HTTP, protocol_port: 80}
l7_pool:
  type: pool
  create: {loadbalancer_id: "${l7_balancer}", protocol: HTTP, lb_algorithm: ROUND_ROBIN}
l7_policy:
  create: {listener_id: "${l7_listener}", action: REDIRECT_TO_URL, redirect_url: "https://example.org/"}
  update:
    name: "${awkward}"
    description: changed
    is_admin_state_up: false
    redirect_url: "https://example.org/new"
    redirect_http_code: 301
    tags: [a]
  cannot_clear:
    The action needs it: [redirect_url, redirect_prefix, redirect_pool_id]
    A policy always has a place: [position]
prefix_policy:
  type: l7_policy
  create: {listener_id: "${l7_listener}", action: REJECT}
  update: {action: REDIRECT_PREFIX, redirect_prefix: "https://example.org"}
  keep: [redirect_prefix]
  varies:
    Another policy moves ahead of it: [position]
  after: [l7_policy]
pool_policy:
  type: l7_policy
  create: {listener_id: "${l7_listener}", action: REJECT}
  update: {action: REDIRECT_TO_POOL, redirect_pool_id: "${l7_pool}", position: 2}
  keep: [redirect_pool_id, position]
  after: [prefix_policy]
l7_rule:
  create: {l7_policy_id: "${l7_policy}", type: PATH, compare_type: STARTS_WITH, value: /old}
  update: {type: HEADER, compare_type: EQUAL_TO, key: X-Stage, value: test, invert: true, is_admin_state_up: false, tags: [a]}
  cannot_clear:
    A rule on a header needs it: [key]

used_flavor: {type: flavor, account: admin, create: {name: "${unique}", flavor_profile_id: "${used_flavor_profile}"}}
used_zone: {type: availability_zone, account: admin, create: {name: "${unique}", availability_zone_profile_id: "${used_zone_profile}"}}
idle_balancer:
  type: load_balancer
  create: {name: "${unique}", vip_subnet_id: "${network/private_subnet}", flavor_id: "${used_flavor}", availability_zone: "${used_zone}"}
amphora: {account: admin, find: {loadbalancer_id: "${idle_balancer}"}}
amphora_config: {account: admin, create: {amphora_id: "${amphora}"}}
failing_balancer: *plain_balancer
load_balancer_failover: {account: admin, create: {lb_id: "${failing_balancer}"}}
