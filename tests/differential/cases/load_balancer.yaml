resources:
  group: {type: networking_secgroup_v2, args: {name: $name}}
  balancer:
    type: lb_loadbalancer_v2
    args: {name: $name, vip_subnet_id: $private_subnet}
    edit: {security_group_ids: ["@group"]}
    draw: {description: [one, two]}
    varies: [dns_assignment]
  listener:
    type: lb_listener_v2
    args: {loadbalancer_id: "@balancer", protocol: HTTP, protocol_port: 80}
    edit: {timeout_client_data: 7000}
    draw:
      name: [one, two]
      description: [one, two]
      connection_limit: [10, -1]
      insert_headers: [{X-Forwarded-For: "true"}, {X-Forwarded-Port: "true"}]
      allowed_cidrs: [[192.0.2.0/24], [198.51.100.0/24]]
  pool:
    type: lb_pool_v2
    args: {listener_id: "@listener", protocol: HTTP, lb_method: ROUND_ROBIN, persistence: [{type: SOURCE_IP}]}
    edit: {lb_method: LEAST_CONNECTIONS}
    draw: {name: [one, two], description: [one, two]}
  spare_pool:
    type: lb_pool_v2
    args: {loadbalancer_id: "@balancer", protocol: HTTP, lb_method: SOURCE_IP}
    differs: {Release 1.31 shows an empty block for none: [persistence]}
  member:
    type: lb_member_v2
    args: {pool_id: "@pool", address: 192.0.2.10, protocol_port: 8080, weight: 5}
    edit: {weight: 0}
    draw: {name: [one, two], admin_state_up: [true, false]}
    import_id: "{pool_id}/{id}"
  members:
    type: lb_members_v2
    args:
      pool_id: "@spare_pool"
      member: [{address: 192.0.2.11, protocol_port: 80}, {address: 192.0.2.12, protocol_port: 80, name: two}]
    edit:
      member: [{address: 192.0.2.12, protocol_port: 80, weight: 0}, {address: 192.0.2.13, protocol_port: 81}]
  monitor:
    type: lb_monitor_v2
    args: {pool_id: "@pool", type: HTTP, delay: 5, timeout: 3, max_retries: 2}
    edit: {delay: 6}
    draw: {name: [one, two], url_path: [/a, /b], http_method: [HEAD, GET], expected_codes: ["200,202", "204"], max_retries_down: [4, 5]}
  policy:
    type: lb_l7policy_v2
    args: {listener_id: "@listener", action: REDIRECT_TO_URL, redirect_url: "http://www.example.org/"}
    edit: {action: REDIRECT_TO_POOL, redirect_url: null, redirect_pool_id: "@spare_pool"}
    draw: {name: [one, two], description: [one, two]}
  rule:
    type: lb_l7rule_v2
    args: {l7policy_id: "@policy", type: PATH, compare_type: STARTS_WITH, value: /old}
    edit: {type: HEADER, key: X-Old, value: "1"}
    draw: {invert: [true, false]}
    import_id: "{l7policy_id}/{id}"
