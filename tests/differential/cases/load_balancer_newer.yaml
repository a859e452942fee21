oracle: false
role: admin
resources:
  profile:
    type: lb_flavorprofile_v2
    args: {name: $name, provider_name: amphora, flavor_data: '{"loadbalancer_topology": "SINGLE"}'}
    edit: {name: $name-edited}
  flavor:
    type: lb_flavor_v2
    args: {name: $name, flavor_profile_id: "@profile", description: one}
    edit: {description: null}
    expect: {description: "", enabled: true}
  quota:
    type: lb_quota_v2
    args: {project_id: $project, loadbalancer: 3, l7_rule: 0}
    edit: {health_monitor: 4}
    expect: {id: $project/RegionOne}
  balancer:
    type: lb_loadbalancer_v2
    args: {name: $name, vip_network_id: $private, tags: [a, $name]}
    edit: {tags: [$name]}
    expect: {loadbalancer_provider: amphora, vip_subnet_id: $private_subnet}
  listener:
    type: lb_listener_v2
    args: {name: $name, loadbalancer_id: "@balancer", protocol: HTTP, protocol_port: 80, tags: [a]}
    edit: {tags: null}
    expect: {tags: [], client_authentication: NONE}
  pool:
    type: lb_pool_v2
    args: {name: $name, listener_id: "@listener", protocol: HTTP, lb_method: ROUND_ROBIN, persistence: [{type: APP_COOKIE, cookie_name: session}]}
    edit: {persistence: null, tls_enabled: true, tls_versions: [TLSv1.3]}
    expect: {persistence: []}
  member:
    type: lb_member_v2
    args: {name: $name, pool_id: "@pool", address: 192.0.2.10, protocol_port: 80, monitor_port: 81, backup: true}
    edit: {monitor_port: null, backup: null}
    expect: {monitor_port: 0, backup: false}
    import_id: "{pool_id}/{id}"
  monitor:
    type: lb_monitor_v2
    args: {name: $name, pool_id: "@pool", type: HTTP, delay: 5, timeout: 3, max_retries: 2, http_version: "1.0"}
    edit: {http_version: "1.1", domain_name: www.example.org}
    import_id: "{id}/{pool_id}"
  policy:
    type: lb_l7policy_v2
    args: {listener_id: "@listener", action: REDIRECT_PREFIX, redirect_prefix: "https://www.example.org"}
    edit: {redirect_http_code: 308}
data:
  found_profile: {type: lb_flavorprofile_v2, args: {name: "@profile.name"}, expect: {provider_name: amphora}}
  found_flavor: {type: lb_flavor_v2, args: {flavor_id: "@flavor"}, expect: {name: $name}}
  old_flavor: {type: loadbalancer_flavor_v2, args: {name: "@flavor.name"}, expect: {enabled: true}}
  found_balancer: {type: lb_loadbalancer_v2, args: {name: "@balancer.name", tags_not: [b]}, expect: {tags: [$name]}}
  found_listener: {type: lb_listener_v2, args: {listener_id: "@listener"}, expect: {protocol_port: 80}}
  found_pool: {type: lb_pool_v2, args: {name: "@pool.name"}, after: [member], expect: {lb_method: ROUND_ROBIN}}
  found_member: {type: lb_member_v2, args: {pool_id: "@pool", name: "@member.name"}, expect: {address: 192.0.2.10}}
  found_monitor: {type: lb_monitor_v2, args: {name: "@monitor.name"}, expect: {http_version: "1.1"}}
