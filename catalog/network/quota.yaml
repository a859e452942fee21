typed_name: polystack_network_quota
description: A project's network quotas.
verified: true
path: /quotas/{project_id}
form: singleton
operations: [read, update, delete]
key: quota
attributes:
  check_limit:
    type: bool
    never_returned: true
    default: false
    when_removed: stays
    description: Refuse a limit that is below what the project already uses. Newer clouds do so unasked.
  floating_ips:
    wire: floatingip
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.floatingip}}
    description: The most floating addresses, or -1 for no limit.
  health_monitors:
    wire: healthmonitor
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.healthmonitor}}
    description: The most health monitors of Neutron's retired load balancer.
  listeners:
    wire: listener
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.listener}}
    description: The most listeners of Neutron's retired load balancer.
  load_balancers:
    wire: loadbalancer
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.loadbalancer}}
    description: The most load balancers in Neutron itself. Octavia has its own quotas.
  l7_policies:
    wire: l7policy
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.l7policy}}
    description: The most L7 policies of Neutron's retired load balancer.
  networks:
    wire: network
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.network}}
    description: The most networks, or -1 for no limit.
  pools:
    wire: pool
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.pool}}
    description: The most pools of Neutron's retired load balancer.
  ports:
    wire: port
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.port}}
    description: The most ports, or -1 for no limit.
  project_id:
    aliases: [tenant_id]
    type: string
    place: path
    access: create_only
    ref: identity/project
    defaults_to: current_project_id
    description: The project whose quotas these are.
  rbac_policies:
    wire: rbac_policy
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.rbac_policy}}
    description: The most RBAC policies.
  router_routes:
    wire: router_route
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.router_route}}
    description: The most static routes on one router.
  routers:
    wire: router
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.router}}
    description: The most routers, or -1 for no limit.
  subnets:
    wire: subnet
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.subnet}}
    description: The most subnets, or -1 for no limit.
  subnet_pools:
    wire: subnetpool
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.subnetpool}}
    description: The most subnet pools.
  security_group_rules:
    wire: security_group_rule
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.security_group_rule}}
    description: The most rules in all security groups together.
  security_groups:
    wire: security_group
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.security_group}}
    description: The most security groups, or -1 for no limit.
  force:
    type: bool
    never_returned: true
    default: false
    when_removed: stays
    description: Accept a limit that is below what the project already uses.
  trunks:
    wire: trunk
    type: int
    refuses_null: true
    when_removed: {read: {path: "/quotas/{project_id}/default", reply: quota.trunk}}
    description: The most trunks.
export: {on_request: true, parents: {project_id: "{current_project_id}"}}
go:
  openstack_networking_quota_v2:
    id: "{project_id}/{region}"
    import_id: ["{project_id}/{region}", "{project_id}"]
    parents: {project_id: "{project_id}"}
    timeouts: [create, update, delete]
    stays: true
    required: [project_id]
    computed:
      - floatingip: {keeps_zero: true}
      - network: {keeps_zero: true}
      - port: {keeps_zero: true}
      - rbac_policy: {keeps_zero: true}
      - router: {keeps_zero: true}
      - security_group: {keeps_zero: true}
      - security_group_rule: {keeps_zero: true}
      - subnet: {keeps_zero: true}
      - subnetpool: {keeps_zero: true}
  data.openstack_networking_quota_v2:
    id: "{project_id}/{region}"
    required: [project_id]
    read_only: [floatingip, network, port, rbac_policy, router, security_group, security_group_rule, subnet, subnetpool]
