typed_name: polystack_shared_file_system_share_network_subnet
description: A share network's subnet in one availability zone.
verified: true
path: /share-networks/{share_network_id}/subnets
operations: [create, read, delete, list]
key: share_network_subnet
list_key: share_network_subnets
microversion: {minimum: "2.51"}
create: {body: {share-network-subnet: "{fields}"}}
use: [timestamps]
attributes:
  id: {type: string, access: read_only, description: The share network subnet's id.}
  share_network_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_network
    description: The share network to add it to.
  availability_zone:
    type: string
    description: The zone that it serves. Unset, all that have no subnet of their own.
  cidr: {type: string, access: read_only, description: The subnet's prefix.}
  gateway: {type: string, access: read_only, description: The subnet's gateway.}
  ip_version: {type: int, access: read_only, description: The IP version.}
  mtu: {type: int, access: read_only, description: "The largest packet, in bytes."}
  network_type: {type: string, access: read_only, description: "What carries the network, such as `vlan`."}
  neutron_net_id: {type: string, ref: network/network, description: The network on which share servers get ports.}
  neutron_subnet_id:
    type: string
    ref: network/subnet
    description: The subnet from which share servers get addresses.
  segmentation_id: {type: int, access: read_only, description: The VLAN or tunnel id.}
  share_network_name: {type: string, access: read_only, description: The share network's name.}
  metadata:
    type: map
    items: string
    since: "2.78"
    starts_empty: true
    description: Keys and values of your own, kept with it.
    via:
      inline_on_create: true
      set: [{path: "/share-networks/{share_network_id}/subnets/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/share-networks/{share_network_id}/subnets/{id}/metadata/{item}", body: false}
