typed_name: polystack_network_quota
description: A project's network quotas.
verified: true
path: /quotas/{project_id}
form: singleton
operations: [read, update, delete]
key: quota
attributes:
  check_limit: {type: bool, never_returned: true}
  floating_ips: {wire: floatingip, type: int, refuses_null: true}
  health_monitors: {wire: healthmonitor, type: int, refuses_null: true}
  listeners: {wire: listener, type: int, refuses_null: true}
  load_balancers: {wire: loadbalancer, type: int, refuses_null: true}
  l7_policies: {wire: l7policy, type: int, refuses_null: true}
  networks: {wire: network, type: int, refuses_null: true}
  pools: {wire: pool, type: int, refuses_null: true}
  ports: {wire: port, type: int, refuses_null: true}
  project_id:
    aliases: [tenant_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project that it belongs to.
  rbac_policies: {wire: rbac_policy, type: int, refuses_null: true}
  router_routes: {wire: router_route, type: int, refuses_null: true}
  routers: {wire: router, type: int, refuses_null: true}
  subnets: {wire: subnet, type: int, refuses_null: true}
  subnet_pools: {wire: subnetpool, type: int, refuses_null: true}
  security_group_rules: {wire: security_group_rule, type: int, refuses_null: true}
  security_groups: {wire: security_group, type: int, refuses_null: true}
  force: {type: bool, never_returned: true}
  trunks: {wire: trunk, type: int, refuses_null: true}
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_networking_quota_v2: {parents: {project_id: "{project_id}"}}
