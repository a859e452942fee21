# The interface is a port, and has the port's id.
typed_name: polystack_network_router_interface
description: Connects a subnet to a router.
verified: true
path: /routers/{router_id}/interfaces
operations: [create, read, delete, list]
key: port
list_key: ports
name: subnet_id
create: {method: PUT, path: "/routers/{router_id}/add_router_interface", body: "{fields}", reply_id: port_id}
read: {path: "/ports/{id}"}
delete:
  method: PUT
  path: /routers/{router_id}/remove_router_interface
  body: {subnet_id: "{subnet_id}", port_id: "{port_id}"}
list: {path: /ports, query: {device_id: "{router_id}"}}
only_if:
  device_id: ["{router_id}"]
  device_owner:
    - network:router_interface
    - network:router_interface_distributed
    - network:ha_router_replicated_interface
unique: [port_id]
hooks: [shared_port]
# Two writes at once to a shared port undo each other.
queue_under: [router_id]
advice:
  - status: 409
    message: "*required by one or more floating IPs*"
    retry_seconds: 60
    next_step: Delete the floating addresses that lead into its subnet, or take them off their ports.
  - status: 409
    message: "*required by one or more routes*"
    next_step: Remove the routes through it, or apply `force_destroy = true` first.
force_destroy:
  removes: the router's routes whose next hop is in the interface's subnet
  dependents:
    - type: network/router_route
      parents: {router_id: "{router_id}"}
      look_up: {cidr: {path: "/subnets/{subnet_id}", reply: subnet.cidr}}
      when: {nexthop: {within: "{cidr}"}}
blocked_by:
  - type: network/ip
    query: {router_id: "{router_id}"}
    look_up: {cidr: {path: "/subnets/{subnet_id}", reply: subnet.cidr}}
    when: {router_id: "{router_id}", fixed_ip_address: {within: "{cidr}"}}
attributes:
  id: {type: string, access: read_only, description: The router interface's id.}
  router_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/router
    description: The router to connect.
  subnet_id:
    read: fixed_ips.0.subnet_id
    type: string
    ref: network/subnet
    description: The subnet, whose gateway address the router takes. Give this or `port_id`.
    checks: [{when: {subnet_id: null, port_id: null}, message: Give `subnet_id` or `port_id`.}]
  port_id:
    read: id
    type: string
    ref: network/port
    description: An existing port to connect by. Give this or `subnet_id`.
    checks: [{when: {subnet_id: "*"}, message: Give only one of `subnet_id` and `port_id`.}]
  network_id: {type: string, access: read_only, ref: network/network, description: The network of the subnet.}
  ip_address:
    read: fixed_ips.0.ip_address
    type: string
    access: read_only
    description: The router's address on the subnet.
  device_id: {type: string, access: read_only, description: "The router's id, as its port shows it."}
  device_owner:
    type: string
    access: read_only
    description: The kind of router port, such as `network:router_interface`.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
export: {omit: [{attributes: [port_id]}], label: [router_id, subnet_id]}
go:
  openstack_networking_router_interface_v2:
    waits_while_used: true
    timeouts: [create, delete]
    hook: router_interface
    required: [router_id]
    optional: [force_destroy: {default: false}]
    computed: [subnet_id, port_id]
    parents: {router_id: "{router_id}", subnet_id: "{subnet_id}"}
