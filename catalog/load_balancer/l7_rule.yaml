typed_name: polystack_load_balancer_l7_rule
description: One condition of an L7 policy.
verified: true
path: /lbaas/l7policies/{l7_policy_id}/rules
key: rule
list_key: rules
list_matches_read: true
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [l7_policy_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [project, tags, timestamps, statuses]
attributes:
  id: {type: string, access: read_only, description: The L7 rule's id.}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  compare_type:
    type: string
    required: true
    filter: compare_type
    refuses_null: true
    values: [CONTAINS, ENDS_WITH, EQUAL_TO, REGEX, STARTS_WITH]
    description: How the request's part is compared with `rule_value`.
  invert: {type: bool, default: false, clear: false, description: Match the requests that do not meet it.}
  key: {type: string, filter: key, starts_empty: true, description: The name of the header or cookie.}
  l7_policy_id:
    aliases: [l7policy_id]
    type: string
    place: path
    access: create_only
    required: true
    ref: load_balancer/l7_policy
    description: The policy that it is a condition of.
  type:
    type: string
    required: true
    filter: type
    refuses_null: true
    values: [COOKIE, FILE_TYPE, HEADER, HOST_NAME, PATH, SSL_CONN_HAS_CERT, SSL_DN_FIELD, SSL_VERIFY_RESULT]
    description: The part of the request to look at.
  rule_value: {wire: value, type: string, required: true, refuses_null: true, description: What to compare with.}
export: {}
go:
  openstack_lb_l7rule_v2:
    import_id: ["{l7_policy_id}/{id}"]
    parents: {l7_policy_id: "{l7policy_id}"}
    timeouts: [create, update, delete]
    hook: l7_rule
    required: [type, compare_type, l7policy_id, value]
    optional: [key, invert: {default: false}, admin_state_up: {default: true}]
    computed: [tenant_id: project_id]
    read_only: [listener_id: {by_hook: true, description: The listener of its policy.}]
law_exceptions:
  needed:
    Octavia wants it for a rule on a header or a cookie: [key]
