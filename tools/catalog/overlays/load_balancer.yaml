endpoint:
  version: v2

anchors:
  - &status {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED]}
  - &balancer {ref: load_balancer/load_balancer}
  - &pool {ref: load_balancer/pool}
  # A list and a read give these in different orders.
  - &children {type: set}
  - &names {type: list, items: string}
  - &action {form: link, operations: [create], create: {method: PUT, body: false}, update: null}
  # A policy has one action, with the one target that goes with it.
  - &redirect [action, redirect_pool_id, redirect_prefix, redirect_url]

every_attribute:
  created_at: {access: read_only}
  updated_at: {access: read_only}
  operating_status: {access: read_only}
  provisioning_status: {access: read_only}
  is_admin_state_up: {default: true}
  project_id: {ref: identity/project}
  tags: {type: set, items: string, via: null}

# Yoga takes a filter's `true` for false, except for `admin_state_up` and `enabled`, so other flags are unfiltered.
types:
  amphora:
    status: null
    unfiltered: [cached_zone, compute_flavor, image_id, vrrp_interface, vrrp_priority]
  amphora_config: *action
  amphora_failover: *action
  amphora_stats: {id: listener_id}

  availability_zone:
    belongs_to: nobody
    id: name
    unique: [name]
    required: [name, availability_zone_profile_id]
    updatable: [description, is_enabled]
    attributes:
      availability_zone_profile_id: {ref: load_balancer/availability_zone_profile}
      is_enabled: {type: bool, default: true}

  availability_zone_profile:
    belongs_to: nobody
    required: [name, provider_name, availability_zone_data]
    attributes:
      availability_zone_data: {type: string, compare: [json]}

  flavor:
    belongs_to: nobody
    unique: [name]
    required: [name, flavor_profile_id]
    create_only: [flavor_profile_id]
    attributes:
      flavor_profile_id: {ref: load_balancer/flavor_profile}
      is_enabled: {type: bool, default: true}

  flavor_profile:
    belongs_to: nobody
    required: [name, provider_name, flavor_data]
    attributes:
      flavor_data: {type: string, compare: [json]}

  health_monitor:
    list_matches_read: true
    status: *status
    queue_under: [pool_id]
    unique: [pool_id]
    required: [pool_id, type, delay, timeout, max_retries]
    create_only: [pool_id, project_id, type]
    read_only: [pools]
    add:
      domain_name: {type: string}
      http_version: {type: number}
    attributes:
      expected_codes: {type: string}
      pool_id: {<<: *pool, read: pools.0.id, filter: null}

  l7_policy:
    list_matches_read: true
    status: *status
    queue_under: [listener_id]
    required: [listener_id, action]
    create_only: [listener_id, project_id]
    read_only: [rules]
    add:
      redirect_http_code: {type: int, follows: *redirect}
    attributes:
      rules: *children
      redirect_url: {follows: *redirect}
      redirect_prefix: {follows: *redirect}
      action: {follows: *redirect}
      listener_id: {ref: load_balancer/listener}
      redirect_pool_id: {<<: *pool, follows: *redirect}

  l7_rule:
    unfiltered: [invert, rule_value]
    list_matches_read: true
    status: *status
    queue_under: [l7_policy_id]
    required: [type, compare_type, rule_value]
    create_only: [project_id]
    attributes:
      l7_policy_id: {ref: load_balancer/l7_policy, aliases: [l7policy_id]}
      invert: {default: false}

  listener:
    unfiltered: [sni_container_refs]
    list_matches_read: true
    status: *status
    queue_under: [load_balancer_id]
    unique: [load_balancer_id, protocol, protocol_port]
    required: [load_balancer_id, protocol, protocol_port]
    create_only: [load_balancer_id, project_id, protocol, protocol_port]
    read_only: [l7_policies, load_balancers]
    drop: [default_pool]
    add:
      client_authentication: {type: string, default: NONE}
      client_ca_tls_container_ref: {type: string}
      client_crl_container_ref: {type: string}
    attributes:
      l7_policies: *children
      allowed_cidrs: {type: set, items: string, compare: [network]}
      alpn_protocols: {<<: *names, refuses_empty: true}
      connection_limit: {type: int, default: -1}
      default_pool_id: *pool
      insert_headers: {type: map, items: string}
      is_hsts_include_subdomains: {default: false}
      is_hsts_preload: {default: false}
      load_balancer_id: {<<: *balancer, read: loadbalancers.0.id, filter: load_balancer_id}
      sni_container_refs: {type: set, items: string}
      tls_versions: {type: set, items: string, refuses_empty: true}

  listener_statistics: {form: singleton}

  load_balancer:
    list_matches_read: true
    status: *status
    queue_under: [id]
    force_destroy: {removes: "the load balancer's listeners, pools, members and monitors", query: {cascade: true}}
    advice:
      - status: 400
        message: "*Cannot delete Load Balancer *children*"
        next_step: Delete its listeners and pools, or apply `force_destroy = true` first.
    read_only: [listeners, pools]
    updatable: [name, description, is_admin_state_up, tags, vip_qos_policy_id, vip_sg_ids]
    attributes:
      listeners: *children
      pools: *children
      additional_vips: {type: set, fields: {subnet_id: {ref: network/subnet}, ip_address: {compare: [ip]}}}
      flavor_id: {ref: load_balancer/flavor}
      provider: {synonyms: [[amphora, amphorav2, octavia]]}
      vip_address: {compare: [ip]}
      vip_network_id: {ref: network/network}
      vip_port_id: {ref: network/port}
      vip_qos_policy_id: {ref: network/qos_policy}
      vip_sg_ids: {type: set, items: string, ref: network/security_group}
      vip_subnet_id: {ref: network/subnet}
    actions:
      failover:
        description: Replaces the machines behind the load balancer. By default, only for administrators.
        steps:
          - progress: Failing over
            method: PUT
            path: /lbaas/loadbalancers/{id}/failover
            until: {provisioning_status: [ACTIVE]}

  load_balancer_failover: *action
  load_balancer_statistics: {form: singleton}

  member:
    unfiltered: [backup, subnet_id]
    list_matches_read: true
    status: *status
    queue_under: [pool_id]
    unique: [address, protocol_port]
    # Without additive_only, this call would delete every other member.
    batch_add: {api_version: v2.11, call: {method: PUT, query: {additive_only: "true"}}}
    required: [address, protocol_port]
    create_only: [address, project_id, protocol_port, request_sriov, subnet_id]
    add:
      request_sriov: {type: bool, never_returned: true}
    attributes:
      address: {compare: [ip]}
      backup: {default: false}
      monitor_address: {compare: [ip]}
      pool_id: *pool
      subnet_id: {ref: network/subnet}
      weight: {default: 1}

  pool:
    unfiltered: [ca_tls_container_ref, crl_container_ref, health_monitor_id, tls_enabled]
    list_matches_read: true
    status: *status
    queue_under: [loadbalancer_id, listener_id]
    required: [protocol, lb_algorithm]
    create_only: [listener_id, loadbalancer_id, project_id, protocol]
    read_only: [health_monitor_id, listeners, loadbalancers, members]
    add:
      tls_container_ref: {type: string}
    attributes:
      listeners: *children
      members: *children
      alpn_protocols: {<<: *names, refuses_empty: true}
      listener_id: {ref: load_balancer/listener, read: listeners.0.id, filter: null}
      loadbalancer_id: {<<: *balancer, read: loadbalancers.0.id, aliases: [load_balancer_id]}
      session_persistence: {type: object}
      tls_enabled: {default: false}
      tls_versions: {type: set, items: string, refuses_empty: true}

  provider: {id: name}
  provider_flavor_capabilities: {id: name}

  quota:
    form: singleton
    path: /lbaas/quotas/{project_id}
    operations: [read, update, delete]
    add:
      l7_policies: {wire: l7policy, type: int, refuses_null: false}
      l7_rules: {wire: l7rule, type: int, refuses_null: false}
    attributes:
      members: {refuses_null: false}
      health_monitors: {refuses_null: false}
      pools: {refuses_null: false}
      listeners: {refuses_null: false}
      load_balancers: {refuses_null: false}
      project_id: {place: path, access: create_only, required: true}

  quota_default: {form: singleton}
