availability_zone_profile:
  create: {name: "${unique}", provider_name: amphora, availability_zone_data: '{ "compute_zone": "nova" }'}
  update: {name: "${unique}-renamed"}
availability_zone:
  create: {name: "${unique}", availability_zone_profile_id: "${availability_zone_profile}"}
  update: {description: changed, is_enabled: false}
flavor_profile:
  create: {name: "${unique}", provider_name: amphora, flavor_data: '{"loadbalancer_topology":"SINGLE"}'}
  update: {name: "${unique}-renamed"}
flavor:
  create: {name: "${unique}", flavor_profile_id: "${flavor_profile}"}
  update: {description: changed, enabled: "false"}
quota:
  create: {project_id: "${identity/project}", load_balancers: "3", members: 40}
  update: {members: 50}

load_balancer:
  create: {name: "${unique}", vip_subnet_id: "${network/private_subnet}", tags: [b, a]}
  update: {description: changed, tags: []}
listener:
  create: {load_balancer_id: "${load_balancer}", protocol: HTTP, protocol_port: "80", insert_headers: {X-Forwarded-For: true}}
  update: {connection_limit: 100, insert_headers: {X-Forwarded-Port: true}, allowed_cidrs: [198.51.100.0/24, 192.0.2.0/24]}
pool:
  create: {listener_id: "${listener}", protocol: HTTP, lb_algorithm: ROUND_ROBIN, session_persistence: {type: HTTP_COOKIE}}
  update: {lb_algorithm: LEAST_CONNECTIONS, session_persistence: null}
member:
  create: {pool_id: "${pool}", address: 192.0.2.10, protocol_port: 8080}
  update: {weight: "5"}
health_monitor:
  create: {pool_id: "${pool}", type: HTTP, delay: 5, timeout: 3, max_retries: 2, expected_codes: 200}
  update: {url_path: /health}
l7_policy:
  create: {listener_id: "${listener}", action: REDIRECT_TO_URL, redirect_url: "https://example.org/"}
  update: {redirect_http_code: 301}
l7_rule:
  create: {l7_policy_id: "${l7_policy}", type: PATH, compare_type: STARTS_WITH, value: /old}
  update: {invert: true}
