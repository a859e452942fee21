typed_name: polystack_load_balancer_health_monitor
description: Checks the members of a pool.
verified: true
path: /lbaas/healthmonitors
key: healthmonitor
list_key: healthmonitors
list_matches_read: true
unique: [pool_id]
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [pool_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [project, tags, timestamps, statuses]
attributes:
  id: {type: string, access: read_only, description: The health monitor's id.}
  delay:
    type: int
    required: true
    filter: delay
    refuses_null: true
    range: [0, null]
    description: Seconds between checks.
  expected_codes:
    type: string
    filter: expected_codes
    when_removed: server_default
    description: The healthy statuses, such as `200`, `200,202` or `200-204`.
  http_method:
    type: string
    filter: http_method
    values: [CONNECT, DELETE, GET, HEAD, OPTIONS, PATCH, POST, PUT, TRACE]
    when_removed: server_default
    description: The method of an HTTP check.
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  max_retries:
    type: int
    required: true
    filter: max_retries
    refuses_null: true
    range: [1, 10]
    description: Good checks before a member is online.
  max_retries_down:
    type: int
    filter: max_retries_down
    range: [1, 10]
    when_removed: server_default
    description: Failed checks before a member is in error.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The health monitor's name.}
  pools: {type: list, access: read_only, noise: true, fields: {id: {type: string}}}
  pool_id:
    read: pools.0.id
    type: string
    access: create_only
    required: true
    ref: load_balancer/pool
    description: The pool to check.
  timeout:
    type: int
    required: true
    filter: timeout
    refuses_null: true
    range: [0, null]
    description: Seconds to wait for an answer.
  type:
    type: string
    access: create_only
    required: true
    filter: type
    values: [HTTP, HTTPS, PING, SCTP, TCP, TLS-HELLO, UDP-CONNECT]
    only_values: true
    description: The kind of check.
  url_path: {type: string, filter: url_path, when_removed: server_default, description: The path of an HTTP check.}
  domain_name: {type: string, starts_empty: true, description: The `Host` header of an HTTP/1.1 check.}
  http_version: {type: number, values: [1.0, 1.1], when_removed: server_default, description: The version of an HTTP check.}
export:
  queries: [{project_id: "{current_project_id}"}]
  usual: {max_retries_down: 3, http_method: GET, url_path: /, expected_codes: "200", http_version: 1.0}
  label: [name, pool_id]
go:
  openstack_lb_monitor_v2:
    import_id: ["{id}/{pool_id}", "{id}"]
    timeouts: [create, update, delete]
    required: [pool_id, type, delay, timeout, max_retries]
    optional: [name, domain_name, http_version: {type: string}, admin_state_up: {default: true}]
    computed: [tenant_id: project_id, max_retries_down, url_path, http_method, expected_codes]
  data.openstack_lb_monitor_v2:
    optional: [pool_id: {unread: true}]
    computed:
      - monitor_id: id
      - name
      - type
      - http_method
      - url_path
      - expected_codes
      - status: {to: status, type: string}
      - tags: {type: list}
    read_only:
      - project_id
      - delay
      - timeout
      - max_retries
      - max_retries_down
      - http_version: {type: string}
      - domain_name
      - admin_state_up
      - pools: {type: set, read_only: [id]}
      - provisioning_status
      - operating_status
