typed_name: polystack_network_quota
description: A project's network quotas.
verified: true
path: /quotas/{project_id}
form: singleton
operations: [read, update, delete]
key: quota
attributes:
  check_limit: {type: bool, never_returned: true, default: false, when_removed: stays}
  floating_ips:
    wire: floatingip
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.floatingip}}
  health_monitors:
    wire: healthmonitor
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.healthmonitor}}
  listeners:
    wire: listener
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.listener}}
  load_balancers:
    wire: loadbalancer
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.loadbalancer}}
  l7_policies:
    wire: l7policy
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.l7policy}}
  networks:
    wire: network
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.network}}
  pools:
    wire: pool
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.pool}}
  ports:
    wire: port
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.port}}
  project_id:
    aliases: [tenant_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
  rbac_policies:
    wire: rbac_policy
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.rbac_policy}}
  router_routes:
    wire: router_route
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.router_route}}
  routers:
    wire: router
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.router}}
  subnets:
    wire: subnet
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.subnet}}
  subnet_pools:
    wire: subnetpool
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.subnetpool}}
  security_group_rules:
    wire: security_group_rule
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.security_group_rule}}
  security_groups:
    wire: security_group
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.security_group}}
  force: {type: bool, never_returned: true, default: false, when_removed: stays}
  trunks:
    wire: trunk
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.trunk}}
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_networking_quota_v2: {parents: {project_id: "{project_id}"}}
