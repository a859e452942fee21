typed_name: polystack_load_balancer
description: A virtual address whose traffic is spread over members.
verified: true
path: /lbaas/loadbalancers
key: loadbalancer
list_key: loadbalancers
list_matches_read: true
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [id]
advice:
  - status: 400
    message: "*Cannot delete Load Balancer *children*"
    next_step: Delete its listeners and pools, or apply `force_destroy = true` first.
force_destroy: {removes: "the load balancer's listeners, pools, members and monitors", query: {cascade: true}}
use: [description, project, tags, statuses]
removal:
  - when: {name: "kube_service_*"}
    next_step: Kubernetes made it for a Service. Delete that Service, or if the cluster is gone, run `openstack loadbalancer delete --cascade {id}`.
  - next_step: Delete it with `openstack loadbalancer delete --cascade {id}`.
attributes:
  id: {type: string, access: read_only, description: The load balancer's id.}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  availability_zone:
    type: string
    access: create_only
    filter: availability_zone
    must_exist: [{type: load_balancer/availability_zone}]
    description: The availability zone to put it in.
  created_at: {type: string, access: read_only, description: When it was created.}
  flavor_id:
    type: string
    access: create_only
    filter: flavor_id
    ref: load_balancer/flavor
    name_argument: flavor_name
    description: The kind of load balancer.
  listeners:
    type: set
    access: read_only
    fields: {id: {type: string, description: The listener's id.}}
    description: Its listeners, which are resources of their own.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The load balancer's name.}
  pools:
    type: set
    access: read_only
    fields: {id: {type: string, description: The pool's id.}}
    description: Its pools, which are resources of their own.
  provider:
    type: string
    access: create_only
    synonyms: [[amphora, amphorav2, octavia]]
    filter: provider
    argument: load_balancer_provider
    must_exist: [{type: load_balancer/provider}]
    description: The driver, such as `amphora` or `ovn`.
  updated_at: {type: string, access: read_only, follows: ["*"], description: When it last changed.}
  vip_address:
    type: string
    access: create_only
    compare: [ip]
    filter: vip_address
    format: address
    description: Its address. Unset, a free one is taken.
    checks:
      - with: {subnet: {type: network/subnet, where: {id: "{vip_subnet_id}"}}}
        when: {vip_address: {outside: "{subnet.cidr}"}}
        message: The subnet is {subnet.cidr}, which does not hold {vip_address}.
  vip_network_id:
    type: string
    access: create_only
    filter: vip_network_id
    ref: network/network
    description: The network of its address.
  vip_port_id:
    type: string
    access: create_only
    filter: vip_port_id
    ref: network/port
    description: The port of its address, to which a floating address can point.
  vip_subnet_id:
    type: string
    access: create_only
    filter: vip_subnet_id
    ref: network/subnet
    description: The subnet of its address.
    checks:
      - when: {vip_subnet_id: null, vip_network_id: null, vip_port_id: null}
        message: Give `vip_subnet_id`, `vip_network_id` or `vip_port_id`.
  vip_qos_policy_id:
    type: string
    filter: vip_qos_policy_id
    ref: network/qos_policy
    starts_empty: true
    description: The QoS policy of its address's port.
  vip_sg_ids:
    type: set
    items: string
    ref: network/security_group
    starts_empty: true
    description: Security groups for its address's port, in place of Octavia's own.
  additional_vips:
    type: set
    access: create_only
    description: Further addresses, on other subnets of the same network.
    fields:
      subnet_id: {ref: network/subnet, type: string, required: true, description: The subnet to take the address from.}
      ip_address:
        compare: [ip]
        type: string
        format: address
        description: The address. Unset, a free one is taken.
actions:
  failover:
    description: Replaces the machines behind the load balancer. By default, only for administrators.
    steps:
      - progress: Failing over
        method: PUT
        path: /lbaas/loadbalancers/{id}/failover
        until: {provisioning_status: [ACTIVE]}
export:
  queries: [{project_id: "{current_project_id}"}]
  omit: [{attributes: [vip_port_id]}, {if: {vip_subnet_id: "*"}, attributes: [vip_network_id]}]
  usual: {provider: [amphora, octavia]}
  chosen_address: {attribute: vip_address, subnet: vip_subnet_id}
go:
  openstack_lb_loadbalancer_v2:
    timeouts: [create, update, delete]
    hook: load_balancer
    optional: [name, description, admin_state_up: {default: true}, availability_zone, vip_qos_policy_id, tags]
    computed:
      - vip_network_id
      - vip_subnet_id
      - vip_port_id
      - vip_address
      - tenant_id: project_id
      - flavor_id
      - loadbalancer_provider: provider
      - security_group_ids: {type: set, by_hook: true, description: The security groups of its address's port.}
  data.openstack_lb_loadbalancer_v2:
    optional:
      - tags_any: {type: list, query: tags-any, description: It has one of these tags.}
      - tags_not: {type: list, query: not-tags, description: It lacks one of these tags.}
      - tags_not_any: {type: list, query: not-tags-any, description: It has none of these tags.}
    computed: [loadbalancer_id: id, name, description, vip_address, tags: {type: list}]
    read_only:
      - admin_state_up
      - project_id
      - provisioning_status
      - operating_status
      - vip_port_id
      - vip_subnet_id
      - vip_network_id
      - vip_qos_policy_id
      - flavor_id
      - availability_zone
      - loadbalancer_provider: provider
      - listeners: {type: set, read_only: [id]}
      - pools: {type: set, read_only: [id]}
      - additional_vips: {to: additional_vips.*.ip_address, type: set}
