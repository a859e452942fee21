description: The default network quotas.
path: /quotas/{project}/default
form: singleton
operations: [read]
key: quota
attributes:
  project:
    aliases: [project_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
  floating_ips: {wire: floatingip, type: int, access: read_only}
  health_monitors: {wire: healthmonitor, type: int, access: read_only}
  listeners: {wire: listener, type: int, access: read_only}
  load_balancers: {wire: loadbalancer, type: int, access: read_only}
  l7_policies: {wire: l7policy, type: int, access: read_only}
  networks: {wire: network, type: int, access: read_only}
  pools: {wire: pool, type: int, access: read_only}
  ports: {wire: port, type: int, access: read_only}
  rbac_policies: {wire: rbac_policy, type: int, access: read_only}
  router_routes: {wire: router_route, type: int, access: read_only}
  routers: {wire: router, type: int, access: read_only}
  subnets: {wire: subnet, type: int, access: read_only}
  subnet_pools: {wire: subnetpool, type: int, access: read_only}
  security_group_rules: {wire: security_group_rule, type: int, access: read_only}
  security_groups: {wire: security_group, type: int, access: read_only}
