typed_name: polystack_load_balancer_l7_policy
description: Redirects or rejects the requests to a listener that match all its rules.
verified: true
path: /lbaas/l7policies
key: l7policy
list_key: l7policies
list_matches_read: true
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [listener_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [description, project, tags, statuses]
hooks: [positions]
attributes:
  id: {type: string, access: read_only, description: The L7 policy's id.}
  # A policy has one action, with the one target that goes with it.
  action:
    type: string
    required: true
    filter: action
    follows: [action, redirect_pool_id, redirect_prefix, redirect_url]
    refuses_null: true
    values: [REDIRECT_PREFIX, REDIRECT_TO_POOL, REDIRECT_TO_URL, REJECT]
    description: What happens to a matching request.
  created_at: {type: string, access: read_only, description: When it was created.}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  listener_id:
    type: string
    access: create_only
    required: true
    filter: listener_id
    ref: load_balancer/listener
    description: The listener whose requests it looks at.
  name: {type: string, filter: name, starts_empty: true, description: The L7 policy's name.}
  position:
    type: int
    filter: position
    when_removed: stays
    is_hint: true
    description: "Its place among the listener's policies, from 1."
  redirect_pool_id:
    type: string
    filter: redirect_pool_id
    ref: load_balancer/pool
    follows: [action, redirect_pool_id, redirect_prefix, redirect_url]
    starts_empty: true
    description: The pool for `REDIRECT_TO_POOL`.
  redirect_prefix:
    type: string
    filter: redirect_prefix
    follows: [action, redirect_pool_id, redirect_prefix, redirect_url]
    starts_empty: true
    description: The start of the URL for `REDIRECT_PREFIX`.
  redirect_url:
    type: string
    filter: redirect_url
    follows: [action, redirect_pool_id, redirect_prefix, redirect_url]
    starts_empty: true
    description: The URL for `REDIRECT_TO_URL`.
  rules:
    type: set
    access: read_only
    fields: {id: {type: string, description: The rule's id.}}
    description: Its rules, which are resources of their own.
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  redirect_http_code:
    type: int
    follows: [action, redirect_pool_id, redirect_prefix, redirect_url]
    values: [301, 302, 303, 307, 308]
    when_removed: server_default
    description: The status of a redirect.
export: {queries: [{project_id: "{current_project_id}"}]}
go:
  openstack_lb_l7policy_v2:
    timeouts: [create, update, delete]
    required: [action, listener_id]
    optional: [name, description, redirect_prefix, redirect_pool_id, redirect_url, admin_state_up: {default: true}]
    computed: [tenant_id: project_id, position, redirect_http_code]
law_exceptions:
  needed:
    Octavia wants the one that the action names: [redirect_url, redirect_prefix, redirect_pool_id]
  removed:
    Octavia puts a new policy last, and the others move up and down: [position]
    Octavia fills in 302 at the create only, and a null redirects with 302 too: [redirect_http_code]
