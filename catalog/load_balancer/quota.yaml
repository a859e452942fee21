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
  id: {read: project_id, type: string, access: read_only, description: Its id.}
  load_balancers: {wire: load_balancer, type: int, when_removed: server_default}
  listeners: {wire: listener, type: int, when_removed: server_default}
  pools: {wire: pool, type: int, when_removed: server_default}
  health_monitors: {wire: health_monitor, type: int, when_removed: server_default}
  members: {wire: member, type: int, when_removed: server_default}
  project_id:
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
  l7_policies: {wire: l7policy, type: int, when_removed: server_default}
  l7_rules: {wire: l7rule, type: int, when_removed: server_default}
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_lb_quota_v2: {parents: {project_id: "{project_id}"}, only_in: "3.4"}
