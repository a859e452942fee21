anchors:
  - &ids {fields: {id: string}}
  - &parent_again {fields: {id: string}, noise: true}

health_monitor:
  attributes:
    pools: *parent_again
l7_policy:
  attributes:
    rules: *ids
listener:
  starts_empty: [allowed_cidrs, insert_headers, sni_container_refs, client_ca_tls_container_ref, client_crl_container_ref]
  attributes:
    l7_policies: *ids
    load_balancers: *parent_again
load_balancer:
  starts_empty: [vip_qos_policy_id]
  attributes:
    additional_vips:
      fields: {subnet_id: {type: string, required: true}, ip_address: string}
    listeners: *ids
    pools: *ids
member:
  starts_empty: [monitor_address, monitor_port]
pool:
  starts_empty: [session_persistence, ca_tls_container_ref, crl_container_ref, tls_container_ref]
  attributes:
    listeners: *ids
    loadbalancers: *parent_again
    members: *ids
    session_persistence:
      fields:
        type: {type: string, values: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE]}
        cookie_name: string
        persistence_timeout: int
        persistence_granularity: string
