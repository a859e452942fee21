typed_name: polystack_network_trunk
description: Carries several networks over one port, as VLANs.
verified: true
path: /trunks
key: trunk
list_key: trunks
# Neutron does not delete a trunk that is down.
before_delete:
  - method: PUT
    body: {trunk: {admin_state_up: true}}
    when: {is_admin_state_up: [false]}
    undo: {method: PUT, body: {trunk: {admin_state_up: false}}}
unique: [port_id]
status: {ready: [ACTIVE, DOWN, DEGRADED], failed: [ERROR], on_delete: gone}
use: [description, project, tags]
attributes:
  id: {type: string, access: read_only, description: The trunk's id.}
  name: {type: string, default: "", clear: "", filter: name, starts_empty: true, description: The trunk's name.}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  port_id:
    type: string
    access: create_only
    required: true
    filter: port_id
    ref: network/port
    description: The parent port, which carries untagged traffic.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The trunk's status, such as `ACTIVE`, `DOWN` or `ERROR`.
  sub_ports:
    type: set
    starts_empty: true
    description: The ports that it carries.
    fields:
      port_id: {type: string, ref: network/port, required: true, description: A port on the network to carry.}
      segmentation_id: {type: int, description: The VLAN id that the guest sees.}
      segmentation_type:
        type: string
        values: [vlan, inherit]
        description: How its traffic is marked.
    via:
      inline_on_create: true
      add: {method: PUT, path: "/trunks/{id}/add_subports", body: {sub_ports: "{items}"}}
      remove: {method: PUT, path: "/trunks/{id}/remove_subports", body: {sub_ports: [{port_id: "{item.port_id}"}]}}
export: {}
go:
  openstack_networking_trunk_v2:
    timeouts: [create, delete]
    required: [port_id]
    optional:
      - name
      - description
      - admin_state_up
      - sub_port: {to: sub_ports, type: set, required: [port_id, segmentation_type, segmentation_id]}
      - tags: {all: all_tags}
    computed: [tenant_id]
  data.openstack_networking_trunk_v2:
    optional: [trunk_id: {to: id, unread: true}, name, description, port_id, admin_state_up, status, tags: {all: all_tags}]
    computed: [project_id]
    read_only: [sub_port: {to: sub_ports, type: list, read_only: [port_id, segmentation_type, segmentation_id]}]
