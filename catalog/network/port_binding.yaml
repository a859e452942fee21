typed_name: polystack_network_port_binding
description: A port's binding to one more host, as for a live migration.
verified: true
path: /ports/{port_id}/bindings
operations: [create, update, delete, list]
key: binding
list_key: bindings
id: host
attributes:
  id: {read: host, type: string, access: read_only, description: The port binding's id.}
  port_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: network/port
    description: The port to bind.
  host: {type: string, access: create_only, required: true, description: The host to bind it to.}
  profile: {type: map, starts_empty: true, description: Settings for the driver that binds it.}
  status:
    type: string
    access: read_only
    follows: ["*"]
    description: Whether it is the port's `ACTIVE` binding or an `INACTIVE` one.
  vif_details: {type: map, access: read_only, description: What the driver tells the hypervisor about plugging it.}
  vif_type: {type: string, access: read_only, description: "How it is plugged, such as `ovs`."}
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
    description: The kind of interface, such as `direct` for SR-IOV.
