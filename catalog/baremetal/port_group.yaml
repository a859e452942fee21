typed_name: polystack_baremetal_port_group
description: A bond of a bare metal node's ports.
verified: true
path: /portgroups
list_key: portgroups
id: uuid
microversion: {minimum: "1.23", preferred: "1.111"}
update: {method: PATCH}
list: {path: /portgroups/detail}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: The port group's id.}
  address: {type: string, compare: [case], filter: address, starts_empty: true, description: The bond's MAC address.}
  category:
    type: string
    since: "1.103"
    starts_empty: true
    description: A label of your own for its use, such as `storage`.
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  name: {type: string, starts_empty: true, description: The port group's name.}
  internal_info: {type: map, access: read_only, description: "Ironic's own notes, such as the attached Neutron port."}
  is_dynamic_portgroup:
    wire: dynamic_portgroup
    type: bool
    access: read_only
    description: Whether Ironic made it by itself.
  is_standalone_ports_supported:
    wire: standalone_ports_supported
    type: bool
    default: true
    clear: true
    description: Whether its ports also work alone, as booting over the network needs.
  mode: {type: string, since: "1.26", description: "The bonding mode, such as `802.3ad` or `active-backup`."}
  node_id:
    wire: node_uuid
    type: string
    required: true
    ref: baremetal/node
    refuses_null: true
    description: The node that has it.
  physical_network:
    type: string
    since: "1.102"
    starts_empty: true
    description: The physical network that it is wired to.
  ports: {type: list, access: read_only, noise: true}
  properties: {type: map, since: "1.26", starts_empty: true, description: "Bonding options, such as `miimon`."}
law_exceptions:
  removed:
    Ironic refuses a group without one, and does not show its default: [mode]
