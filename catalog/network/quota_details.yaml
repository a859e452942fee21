description: A project's network quotas, and how much it uses.
path: /quotas/{project}/details
form: singleton
operations: [read]
key: quota
quotas:
  networks: {limit: networks.limit, used: networks.used}
  subnets: {limit: subnets.limit, used: subnets.used}
  ports: {limit: ports.limit, used: ports.used}
  routers: {limit: routers.limit, used: routers.used}
  floating_ips: {limit: floating_ips.limit, used: floating_ips.used}
  security_groups: {limit: security_groups.limit, used: security_groups.used}
  security_group_rules: {limit: security_group_rules.limit, used: security_group_rules.used}
attributes:
  project:
    aliases: [project_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
  floating_ips: {wire: floatingip, type: map, access: read_only}
  health_monitors: {wire: healthmonitor, type: map, access: read_only}
  listeners: {wire: listener, type: map, access: read_only}
  load_balancers: {wire: loadbalancer, type: map, access: read_only}
  l7_policies: {wire: l7policy, type: map, access: read_only}
  networks: {wire: network, type: map, access: read_only}
  pools: {wire: pool, type: map, access: read_only}
  ports: {wire: port, type: map, access: read_only}
  rbac_policies: {wire: rbac_policy, type: map, access: read_only}
  router_routes: {wire: router_route, type: map, access: read_only}
  routers: {wire: router, type: map, access: read_only}
  subnets: {wire: subnet, type: map, access: read_only}
  subnet_pools: {wire: subnetpool, type: map, access: read_only}
  security_group_rules: {wire: security_group_rule, type: map, access: read_only}
  security_groups: {wire: security_group, type: map, access: read_only}
