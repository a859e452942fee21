typed_name: polystack_load_balancer_quota
description: A project's load balancer quotas.
verified: true
path: /lbaas/quotas/{project_id}
form: singleton
operations: [read, update, delete]
key: quota
list_key: quotas
id: project_id
attributes:
  id: {read: project_id, type: string, access: read_only, description: The quota's id.}
  load_balancers:
    wire: load_balancer
    type: int
    when_removed: server_default
    description: The most load balancers, or -1 for no limit.
  listeners:
    wire: listener
    type: int
    when_removed: server_default
    description: The most listeners, or -1 for no limit.
  pools: {wire: pool, type: int, when_removed: server_default, description: "The most pools, or -1 for no limit."}
  health_monitors:
    wire: health_monitor
    type: int
    when_removed: server_default
    description: The most health monitors, or -1 for no limit.
  members: {wire: member, type: int, when_removed: server_default, description: "The most members, or -1 for no limit."}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
  l7_policies:
    wire: l7policy
    type: int
    when_removed: server_default
    description: The most L7 policies, or -1 for no limit.
  l7_rules:
    wire: l7rule
    type: int
    when_removed: server_default
    description: The most L7 rules, or -1 for no limit.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_lb_quota_v2:
    only_in: "3.4"
    id: "{project_id}/{region}"
    import_id: ["{project_id}/{region}", "{project_id}"]
    parents: {project_id: "{project_id}"}
    timeouts: [create, update, delete]
    stays: true
    required: [project_id]
    computed:
      - loadbalancer: {to: load_balancers, keeps_zero: true}
      - listener: {keeps_zero: true}
      - member: {keeps_zero: true}
      - pool: {keeps_zero: true}
      - health_monitor: {keeps_zero: true}
      - l7_policy: {to: l7_policies, keeps_zero: true}
      - l7_rule: {to: l7_rules, keeps_zero: true}
