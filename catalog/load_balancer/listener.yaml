typed_name: polystack_load_balancer_listener
description: A port on which a load balancer takes connections.
verified: true
path: /lbaas/listeners
key: listener
list_key: listeners
list_matches_read: true
unique: [load_balancer_id, protocol, protocol_port]
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [load_balancer_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [description, project, tags, timestamps, statuses]
attributes:
  id: {type: string, access: read_only, description: The listener's id.}
  allowed_cidrs:
    type: set
    items: string
    compare: [network]
    starts_empty: true
    description: The only networks that may connect. Empty, all may.
  alpn_protocols:
    type: list
    items: string
    refuses_empty: true
    when_removed: server_default
    description: The protocols to offer in TLS, best first.
  connection_limit:
    type: int
    default: -1
    clear: -1
    filter: connection_limit
    range: [-1, null]
    description: The most connections at once, or -1 for the provider's limit.
  default_pool_id:
    type: string
    filter: default_pool_id
    ref: load_balancer/pool
    when_removed: server_default # a pool that names the listener sets it too
    description: The pool for requests that no L7 policy takes.
  default_tls_container_ref:
    type: string
    filter: default_tls_container_ref
    starts_empty: true
    description: The URL of the secret with its certificate and key.
  is_hsts_include_subdomains:
    wire: hsts_include_subdomains
    type: bool
    default: false
    clear: false
    filter: hsts_include_subdomains
    description: Add `includeSubDomains` to `Strict-Transport-Security`.
  hsts_max_age:
    type: int
    filter: hsts_max_age
    starts_empty: true
    description: Sends `Strict-Transport-Security` with this many seconds.
  is_hsts_preload:
    wire: hsts_preload
    type: bool
    default: false
    clear: false
    filter: hsts_preload
    description: Add `preload` to `Strict-Transport-Security`.
  insert_headers:
    type: map
    items: string
    starts_empty: true
    description: Headers to add for members, such as `X-Forwarded-For = "true"`.
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  l7_policies:
    wire: l7policies
    type: set
    access: read_only
    fields: {id: {type: string, description: The policy's id.}}
    description: Its L7 policies, which are resources of their own.
  load_balancer_id:
    wire: loadbalancer_id
    read: loadbalancers.0.id
    type: string
    access: create_only
    required: true
    filter: load_balancer_id
    ref: load_balancer/load_balancer
    description: The load balancer that listens.
  load_balancers: {wire: loadbalancers, type: list, access: read_only, noise: true, fields: {id: {type: string}}}
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The listener's name.}
  protocol:
    type: string
    access: create_only
    required: true
    filter: protocol
    values: [HTTP, HTTPS, PROMETHEUS, SCTP, TCP, TERMINATED_HTTPS, UDP]
    only_values: true
    description: What clients speak.
  protocol_port:
    type: int
    access: create_only
    required: true
    filter: protocol_port
    range: [1, 65535]
    description: The port to listen on.
  sni_container_refs:
    type: set
    items: string
    starts_empty: true
    description: URLs of further certificates, chosen by host name.
  timeout_client_data:
    type: int
    filter: timeout_client_data
    when_removed: server_default
    description: Milliseconds that a client may be idle.
  timeout_member_connect:
    type: int
    filter: timeout_member_connect
    when_removed: server_default
    description: Milliseconds to wait for a connection to a member.
  timeout_member_data:
    type: int
    filter: timeout_member_data
    when_removed: server_default
    description: Milliseconds that a member may be idle.
  timeout_tcp_inspect:
    type: int
    filter: timeout_tcp_inspect
    when_removed: server_default
    description: Milliseconds to wait for more packets to inspect.
  tls_ciphers:
    type: string
    filter: tls_ciphers
    when_removed: server_default
    description: "OpenSSL cipher names, joined by colons."
  tls_versions:
    type: set
    items: string
    refuses_empty: true
    when_removed: server_default
    description: The TLS versions to accept, such as `TLSv1.3`.
  client_authentication:
    type: string
    default: NONE
    clear: NONE
    values: [MANDATORY, NONE, OPTIONAL]
    description: Whether clients must show a certificate.
  client_ca_tls_container_ref:
    type: string
    starts_empty: true
    description: The URL of the secret with the authority for clients.
  client_crl_container_ref:
    type: string
    starts_empty: true
    description: The URL of the secret with the revoked client certificates.
export:
  queries: [{project_id: "{current_project_id}"}]
  usual:
    timeout_client_data: 50000
    timeout_member_connect: 5000
    timeout_member_data: 50000
    timeout_tcp_inspect: 0
    is_hsts_include_subdomains: false
    is_hsts_preload: false
go:
  openstack_lb_listener_v2:
    timeouts: [create, update, delete]
    required: [protocol, protocol_port, loadbalancer_id]
    optional:
      - description
      - default_tls_container_ref
      - sni_container_refs: {type: list}
      - client_authentication
      - client_ca_tls_container_ref
      - client_crl_container_ref
      - hsts_include_subdomains
      - hsts_max_age
      - hsts_preload
      - admin_state_up: {default: true}
      - insert_headers
      - allowed_cidrs: {type: list}
      - tags
    computed:
      - tenant_id: project_id
      - name
      - default_pool_id
      - connection_limit
      - alpn_protocols: {type: set}
      - tls_ciphers
      - tls_versions
      - timeout_client_data
      - timeout_member_connect
      - timeout_member_data
      - timeout_tcp_inspect
  data.openstack_lb_listener_v2:
    computed: [listener_id: id, name, tags: {type: list}, loadbalancer_id, protocol, protocol_port]
    read_only:
      - project_id
      - description
      - default_pool_id
      - default_pool: {to: default_pool, type: string}
      - loadbalancers: {type: set, read_only: [id]}
      - pools: {to: pools, type: set, read_only: [id]}
      - l7policies: {type: set, read_only: [id]}
      - connection_limit
      - sni_container_refs: {type: list}
      - default_tls_container_ref
      - admin_state_up
      - provisioning_status
      - operating_status
      - timeout_client_data
      - timeout_member_connect
      - timeout_member_data
      - timeout_tcp_inspect
      - insert_headers
      - allowed_cidrs: {type: list}
      - tls_ciphers
      - tls_versions: {type: list}
      - alpn_protocols
      - client_authentication
      - client_ca_tls_container_ref
      - client_crl_container_ref
      - hsts_include_subdomains
      - hsts_max_age
      - hsts_preload
law_exceptions:
  needed:
    A listener that ends TLS needs a certificate: [default_tls_container_ref]
  created_empty:
    Octavia wants at least one: [alpn_protocols, tls_versions]
