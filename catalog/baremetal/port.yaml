typed_name: polystack_baremetal_port
description: A network interface of a bare metal node.
verified: true
path: /ports
list_key: ports
id: uuid
microversion: {preferred: "1.111"}
update: {method: PATCH}
list: {path: /ports/detail}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The port's id.}
  address:
    type: string
    required: true
    compare: [case]
    filter: address
    refuses_null: true
    description: The interface's MAC address.
  category:
    type: string
    since: "1.101"
    starts_empty: true
    description: A label of your own for its use, such as `storage`.
  description: {type: string, since: "1.97", starts_empty: true, description: A description in your own words.}
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  internal_info: {type: map, access: read_only, description: "Ironic's own notes, such as the attached Neutron port."}
  is_available_for_dynamic_portgroup:
    wire: available_for_dynamic_portgroup
    type: bool
    default: true
    clear: true
    since: "1.111"
    description: Whether Ironic may put it in a bond of its own making.
  is_pxe_enabled:
    wire: pxe_enabled
    type: bool
    default: true
    clear: true
    since: "1.19"
    description: Whether the node may boot over it.
  is_smartnic: {type: bool, default: false, clear: false, since: "1.53", description: Whether it is a smart NIC.}
  local_link_connection:
    type: object
    since: "1.19"
    starts_empty: true
    description: The switch port that it is wired to.
    fields:
      switch_id: {compare: [case, empty], type: string, description: The switch's MAC address or OpenFlow datapath id.}
      port_id: {type: string, compare: [empty], description: The port's name on the switch.}
      switch_info:
        type: string
        compare: [empty]
        description: Free text by which the driver finds the switch, such as its name.
      hostname: {type: string, compare: [empty], description: The host name of a smart NIC.}
      network_type:
        type: string
        values: [managed, unmanaged]
        description: Write `unmanaged` if Neutron does not configure the switch.
      vtep-logical-switch:
        type: string
        compare: [empty]
        argument: vtep_logical_switch
        description: The logical switch, for an OVN VTEP.
      vtep-physical-switch:
        type: string
        compare: [empty]
        argument: vtep_physical_switch
        description: The physical switch, for an OVN VTEP.
  name: {type: string, since: "1.88", starts_empty: true, description: The port's name.}
  node_id:
    wire: node_uuid
    type: string
    required: true
    filter: node_uuid
    ref: baremetal/node
    refuses_null: true
    description: The node that has it.
  physical_network:
    type: string
    since: "1.34"
    starts_empty: true
    description: The physical network that it is wired to.
  port_group_id:
    wire: portgroup_uuid
    type: string
    ref: baremetal/port_group
    since: "1.24"
    starts_empty: true
    description: The bond that it is a part of.
    # Ironic heeds it only as the first operation of a patch.
    via: {inline_on_create: true, set: [{method: PATCH, body: [{op: add, path: /portgroup_uuid, value: "{value}"}]}]}
  trunk_details: {type: map, access: read_only, description: The Neutron trunk that is attached to it.}
  vendor: {type: string, since: "1.100", starts_empty: true, description: The maker of the interface.}
