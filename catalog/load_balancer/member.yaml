typed_name: polystack_load_balancer_member
description: A backend in a pool.
verified: true
path: /lbaas/pools/{pool_id}/members
key: member
list_key: members
list_matches_read: true
# Without additive_only, this call would delete every other member.
batch_add: {api_version: v2.11, call: {method: PUT, query: {additive_only: "true"}}}
unique: [address, protocol_port]
status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR], gone: [DELETED], on_delete: busy}
queue_under: [pool_id]
force_destroy: {removes: "its load balancer and all under that, but only if the load balancer is in `ERROR`", failed_owner: true}
use: [project, tags, timestamps, statuses]
known_on_create: [backup, is_admin_state_up, monitor_address, monitor_port, weight]
attributes:
  id: {type: string, access: read_only, description: The member's id.}
  address:
    type: string
    access: create_only
    required: true
    compare: [ip]
    filter: address
    format: address
    description: The backend's IP address.
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    description: Set `false` to take it out of service.
  monitor_address:
    type: string
    compare: [ip]
    filter: monitor_address
    starts_empty: true
    format: address
    description: The address to check, if not `address`.
  monitor_port:
    type: int
    filter: monitor_port
    starts_empty: true
    range: [1, 65535]
    description: The port to check, if not `protocol_port`.
  name: {type: string, filter: name, starts_empty: true, max_length: 255, description: The member's name.}
  pool_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: load_balancer/pool
    description: The pool to add it to.
  protocol_port:
    type: int
    access: create_only
    required: true
    filter: protocol_port
    range: [1, 65535]
    description: The backend's port.
  subnet_id:
    type: string
    access: create_only
    ref: network/subnet
    description: The subnet through which it is reached. Unset, the load balancer's.
  weight:
    type: int
    default: 1
    clear: 1
    filter: weight
    range: [0, 256]
    description: Its share of the traffic, from 0 to 256.
  backup: {type: bool, default: false, clear: false, description: Use it only when all others are down.}
  request_sriov:
    type: bool
    access: create_only
    never_returned: true
    default: false
    description: Reach it through an SR-IOV port.
export: {takes_address: [address]}
go:
  openstack_lb_member_v2:
    import_id: ["{pool_id}/{id}"]
    parents: {pool_id: "{pool_id}"}
    timeouts: [create, update, delete]
    required: [pool_id, address, protocol_port]
    optional: [name, subnet_id, admin_state_up: {default: true}, backup, monitor_address, monitor_port, tags]
    computed: [tenant_id: project_id, weight: {keeps_zero: true}]
  data.openstack_lb_member_v2:
    required: [pool_id]
    computed: [member_id: id, name, weight, address, tags: {type: list}]
    read_only:
      - project_id
      - admin_state_up
      - protocol_port
      - subnet_id
      - backup
      - monitor_address
      - monitor_port
      - provisioning_status
      - operating_status
