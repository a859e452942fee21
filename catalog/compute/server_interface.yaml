typed_name: polystack_compute_server_interface
description: Attaches a port or a network to a running server.
verified: true
path: /servers/{server_id}/os-interface
operations: [create, read, delete, list]
key: interfaceAttachment
list_key: interfaceAttachments
id: port_id
microversion: {preferred: "2.70"}
queue_under: [server_id]
advice:
  - status: 409
    message: Port * is still in use*
    retry_seconds: 30 # another server of the run may be letting go of it
    next_step: Detach the port from what has it now, then apply again.
attributes:
  id: {read: port_id, type: string, access: read_only, description: The server interface's id.}
  fixed_ips:
    type: set
    item_key: ip_address
    format: address
    description: The address to take on `net_id`.
    checks: [{when: {net_id: null}, message: An address needs `net_id`.}]
  mac_addr: {type: string, access: read_only, description: The interface's MAC address.}
  net_id: {type: string, ref: network/network, description: A network to make a port on.}
  port_id:
    type: string
    ref: network/port
    description: An existing port to attach.
    checks: [{when: {net_id: "*"}, message: Give only one of `net_id` and `port_id`.}]
  port_state: {type: string, access: read_only, description: "The port's status, such as `ACTIVE` or `DOWN`."}
  server_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: compute/server
    description: The server to attach it to.
  tag: {type: string, since: "2.49", max_length: 60, description: A label that the guest finds in its metadata.}
go:
  openstack_compute_interface_attach_v2:
    id: "{server_id}/{id}"
    timeouts: [create, delete]
    required: [instance_id: server_id]
    computed: [port_id, network_id: net_id, fixed_ip: {to: fixed_ips, type: string, read_if_set: true}]
    parents: {server_id: "{instance_id}"}
law_exceptions:
  created_empty:
    Nova wants at least one: [fixed_ips]
