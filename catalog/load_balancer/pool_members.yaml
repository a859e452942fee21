description: All members of a pool, written in one call that deletes any others.
path: /lbaas/pools/{pool_id}/members
form: singleton
operations: [read, update]
status: {of: pool_id, attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR]}
queue_under: [pool_id]
attributes:
  pool_id: {type: string, place: path, access: create_only, required: true, ref: load_balancer/pool, description: The pool.}
  members:
    type: set
    starts_empty: true
    description: Its backends. Octavia tells them apart by address and port.
    fields:
      id: {type: string, access: read_only, description: The member's id.}
      address: {type: string, required: true, compare: [ip], format: address, description: The backend's IP address.}
      protocol_port: {type: int, required: true, range: [1, 65535], description: The backend's port.}
      name: {type: string, description: The member's name.}
      weight: {type: int, range: [0, 256], description: Its share of the traffic.}
      monitor_address: {type: string, compare: [ip], format: address, description: "The address to check, if not `address`."}
      monitor_port: {type: int, range: [1, 65535], description: "The port to check, if not `protocol_port`."}
      subnet_id: {type: string, ref: network/subnet, description: The subnet that it is reached on.}
      backup: {type: bool, description: It gets traffic only when all others are down.}
      admin_state_up: {type: bool, description: Set `false` to take it out of service.}
go:
  openstack_lb_members_v2:
    id: "{pool_id}"
    timeouts: [create, update, delete]
    is_part: true
    required: [pool_id]
    optional:
      - member:
          to: members
          type: set
          required: [address, protocol_port]
          optional:
            - name: {default: "", keeps_zero: true}
            - weight: {default: 1, keeps_zero: true}
            - monitor_port
            - monitor_address
            - subnet_id
            - backup: {default: false}
            - admin_state_up: {default: true}
          read_only: [id]
    refused: here each member is a resource of its own
    import: load_balancer/member/{pool_id}/MEMBER_ID
