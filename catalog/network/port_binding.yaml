typed_name: polystack_network_port_binding
description: A port's binding to one more host, as for a live migration.
verified: true
path: /ports/{port_id}/bindings
operations: [create, update, delete, list]
key: binding
list_key: bindings
id: host
attributes:
  id: {read: host, type: string, access: read_only, description: Its id.}
  port_id: {type: string, place: path, access: create_only, required: true, ref: network/port}
  host: {type: string, access: create_only, required: true}
  profile: {type: map, starts_empty: true}
  status: {type: string, access: read_only, follows: ["*"], description: Its present status.}
  vif_details: {type: map, access: read_only}
  vif_type: {type: string, access: read_only}
  vnic_type:
    type: string
    default: normal
    clear: normal
    values:
      - accelerator-direct
      - accelerator-direct-physical
      - baremetal
      - direct
      - direct-physical
      - macvtap
      - normal
      - remote-managed
      - smart-nic
      - vdpa
      - virtio-forwarder
