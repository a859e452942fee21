typed_name: polystack_load_balancer_pool
description: The backends among which a listener's traffic is spread.
verified: true
path: /lbaas/pools
key: pool
list_key: pools
list_matches_read: true
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [loadbalancer_id, listener_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [description, project, tags, timestamps, statuses]
attributes:
  id: {type: string, access: read_only, description: The pool's id.}
  alpn_protocols:
    type: list
    items: string
    refuses_empty: true
    when_removed: server_default
    description: The protocols to offer members in TLS, best first.
  health_monitor_id:
    wire: healthmonitor_id
    type: string
    access: read_only
    ref: load_balancer/health_monitor
    description: The monitor that checks its members.
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  lb_algorithm:
    type: string
    required: true
    filter: lb_algorithm
    refuses_null: true
    values: [LEAST_CONNECTIONS, ROUND_ROBIN, SOURCE_IP, SOURCE_IP_PORT]
    only_values: true
    description: How a member is chosen.
  listener_id:
    read: listeners.0.id
    type: string
    access: create_only
    ref: load_balancer/listener
    description: The listener whose default pool it is. Give this or `loadbalancer_id`.
    checks: [{when: {listener_id: null, loadbalancer_id: null}, message: Give `listener_id` or `loadbalancer_id`.}]
  listeners:
    type: set
    access: read_only
    fields: {id: {type: string, description: The listener's id.}}
    description: The listeners that use it.
  loadbalancer_id:
    read: loadbalancers.0.id
    aliases: [load_balancer_id]
    type: string
    access: create_only
    filter: loadbalancer_id
    ref: load_balancer/load_balancer
    description: The load balancer. Give this or `listener_id`.
  loadbalancers: {type: list, access: read_only, noise: true, fields: {id: {type: string}}}
  members:
    type: set
    access: read_only
    fields: {id: {type: string, description: The member's id.}}
    description: Its members, which are resources of their own.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The pool's name.}
  protocol:
    type: string
    access: create_only
    required: true
    filter: protocol
    values: [HTTP, HTTPS, PROXY, PROXYV2, SCTP, TCP, UDP]
    only_values: true
    description: What members speak.
  tls_ciphers:
    type: string
    filter: tls_ciphers
    when_removed: server_default
    description: "OpenSSL cipher names, joined by colons."
  session_persistence:
    type: object
    starts_empty: true
    description: Keeps a client with one member.
    fields:
      type: {type: string, values: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE], description: What tells clients apart.}
      cookie_name: {type: string, description: The cookie for `APP_COOKIE`.}
      persistence_timeout: {type: int, description: Seconds for which a UDP or SCTP flow is remembered.}
      persistence_granularity: {type: string, description: The netmask that groups UDP and SCTP clients.}
  tls_versions:
    type: set
    items: string
    refuses_empty: true
    when_removed: server_default
    description: The TLS versions to use, such as `TLSv1.3`.
  tls_enabled: {type: bool, default: false, clear: false, description: Speak TLS to members.}
  ca_tls_container_ref:
    type: string
    starts_empty: true
    description: The URL of the secret with the authority for members.
  crl_container_ref:
    type: string
    starts_empty: true
    description: The URL of the secret with the revoked member certificates.
  tls_container_ref:
    type: string
    starts_empty: true
    description: The URL of the secret with the certificate to show members.
export:
  queries: [{project_id: "{current_project_id}"}]
  # The listener names its pool, and the two cannot both refer to each other.
  omit: [{attributes: [listener_id]}]
go:
  openstack_lb_pool_v2:
    timeouts: [create, update, delete]
    hook: pool
    required: [protocol, lb_method: lb_algorithm]
    optional:
      - name
      - description
      - loadbalancer_id: {unread: true}
      - listener_id: {unread: true}
      - persistence: {to: session_persistence, type: list, max: 1, required: [type], optional: [cookie_name]}
      - ca_tls_container_ref
      - crl_container_ref
      - tls_enabled
      - tls_container_ref
      - admin_state_up: {default: true}
      - tags
    computed: [tenant_id: project_id, alpn_protocols: {type: set}, tls_ciphers, tls_versions]
  data.openstack_lb_pool_v2:
    computed: [pool_id: id, name, tags: {type: list}, loadbalancer_id, protocol, lb_method: lb_algorithm]
    read_only:
      - project_id
      - description
      - listeners: {type: set, read_only: [id]}
      - loadbalancers: {type: set, read_only: [id]}
      # Octavia shows only each member's id here, so the other fields are empty.
      - members:
          type: set
          read_only:
            - id
            - name
            - address
            - project_id
            - subnet_id
            - pool_id
            - provisioning_status
            - operating_status
            - monitor_address
            - weight: {type: number}
            - protocol_port: {type: number}
            - monitor_port: {type: number}
            - admin_state_up: {type: bool}
            - backup: {type: bool}
            - tags: {type: list}
      - healthmonitor_id
      - admin_state_up
      - session_persistence: {type: list, read_only: [type, cookie_name]}
      - alpn_protocols: {type: set}
      - ca_tls_container_ref
      - crl_container_ref
      - tls_enabled
      - tls_ciphers
      - tls_container_ref
      - tls_versions
      - provisioning_status
      - operating_status
law_exceptions:
  removed:
    Octavia answers a null with its default, even where TLS is off: [tls_ciphers, tls_versions]
