typed_name: polystack_network_floating_ip
description: A public address that can be pointed at a port.
verified: true
aliases: [floating_ip]
path: /floatingips
key: floatingip
list_key: floatingips
name: floating_ip_address
list_matches_read: true
id_filter: repeated
unique: [floating_network_id, floating_ip_address]
# Without an agent or a bound device, DOWN is as ready as an object gets.
status: {ready: [ACTIVE, DOWN, N/A], failed: [ERROR], on_delete: gone}
advice:
  - status: 403
    message: "*floating_ip_address*"
    next_step: Only an administrator may choose the address. Leave `floating_ip_address` out, or import an address that the project has.
  - status: 404
    message: External network * is not reachable from subnet *
    retry_seconds: 60
    next_step: No router joins the two. Give that subnet an interface (`polystack_network_router_interface`) on a router whose gateway is that network. If there is one that takes long to make, name it in `depends_on`.
use: [project, tags, timestamps, revision]
known_on_create:
  - description
  - dns_domain
  - dns_name
  - fixed_ip_address
  - port_id
  - project_id
  - qos_policy_id
  - router_id
  - tags
removal:
  - next_step: It leads to the port {port_id}. Take it off with `openstack floating ip unset --port {id}`.
uses_quota: [{of: network/quota_details, name: floating_ips}]
attributes:
  id: {type: string, access: read_only, description: The floating address's id.}
  # Every update chooses the fixed address anew, and fails on a port that has several unless it names one.
  description:
    type: string
    default: ""
    clear: ""
    filter: description
    starts_empty: true
    description: A description in your own words.
    via:
      inline_on_create: true
      set:
        - method: PUT
          body: {floatingip: {description: "{value}", port_id: "{port_id}", fixed_ip_address: "{fixed_ip_address}"}}
  dns_domain:
    type: string
    access: create_only
    default: ""
    compare: [case]
    max_length: 255
    description: The zone to publish it in, with its final dot.
  dns_name:
    type: string
    access: create_only
    default: ""
    compare: [case]
    max_length: 255
    description: The name to publish it under.
  fixed_ip_address:
    type: string
    compare: [ip]
    filter: fixed_ip_address
    needs: [port_id]
    follows: [port_id]
    format: address
    when_removed: stays
    description: Which of the port's addresses it leads to.
  floating_ip_address:
    aliases: [name]
    type: string
    access: create_only
    compare: [ip]
    filter: floating_ip_address
    format: address
    description: The public address. Unset, a free one is taken.
    checks:
      - with: {}
        when: {floating_ip_address: "*"}
        is_warning: true
        message: By default only an administrator may choose the address. Anyone else loses the old one and gets no new one, unless the resource has `create_before_destroy`.
  floating_network_id:
    type: string
    access: create_only
    required: true
    filter: floating_network_id
    ref: network/network
    name_argument: floating_network_name
    description: The external network to take it from.
    checks:
      - with: {network: {type: network/network, where: {id: "{floating_network_id}"}}}
        when: {network.is_router_external: false}
        message: This is no external network. `openstack network list --external` shows those.
  port_details: {type: map, access: read_only, follows: [port_id], noise: true}
  port_id:
    type: string
    filter: port_id
    ref: network/port
    starts_empty: true
    description: The port that it leads to.
  qos_policy_id:
    type: string
    ref: network/qos_policy
    starts_empty: true
    description: The QoS policy that applies.
    via:
      inline_on_create: true
      set:
        - method: PUT
          body: {floatingip: {qos_policy_id: "{value}", port_id: "{port_id}", fixed_ip_address: "{fixed_ip_address}"}}
  # It follows from the port; few clouds let anyone choose it.
  router_id:
    type: string
    access: read_only
    filter: router_id
    ref: network/router
    follows: [port_id]
    description: The router that translates it.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The floating address's status, such as `ACTIVE`, `DOWN` or `ERROR`.
  subnet_id:
    type: string
    access: create_only
    never_returned: true
    ref: network/subnet
    must_exist: []
    description: The external subnet to take it from.
  port_forwardings: {type: list, access: read_only, noise: true}
  distributed: {type: bool, noise: true, description: Whether its traffic leaves from the compute host.}
  qos_network_policy_id: {type: string, access: read_only, noise: true}
export:
  queries: [{project_id: "{current_project_id}"}]
  usual: {distributed: false}
  chosen_address: {attribute: floating_ip_address}
  takes_address: [fixed_ip_address]
  after: [{type: network/router_interface, sharing: subnet_id}]
go:
  openstack_compute_floatingip_v2:
    required: [pool: {to: floating_network_id, by_name: true, env: OS_POOL_NAME}]
    read_only: [address: floating_ip_address, fixed_ip: fixed_ip_address, instance_id: {to: port_details.device_id, type: string}]
    only_in: "1.31"
  openstack_networking_floatingip_v2:
    timeouts: [create, delete]
    required: [pool: {to: floating_network_id, by_name: true, env: OS_POOL_NAME}]
    optional: [description, subnet_ids: {to: subnet_id, type: list, in_turn: true}, value_specs, tags: {all: all_tags}]
    computed: [address: floating_ip_address, port_id, tenant_id, fixed_ip: fixed_ip_address, subnet_id, dns_name, dns_domain]
  data.openstack_networking_floatingip_v2:
    optional:
      - description
      - address: floating_ip_address
      - pool: floating_network_id
      - port_id
      - tenant_id
      - fixed_ip: fixed_ip_address
      - status
      - tags: {all: all_tags}
    read_only: [dns_name, dns_domain]
law_exceptions:
  bad_value:
    Neutron takes an external subnet that it does not show to a member: [subnet_id]
