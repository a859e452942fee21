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
  id: {type: string, access: read_only, description: Its id.}
  share_network_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_network
  availability_zone: {type: string, description: The availability zone.}
  cidr: {type: string, access: read_only}
  gateway: {type: string, access: read_only}
  ip_version: {type: int, access: read_only}
  mtu: {type: int, access: read_only}
  network_type: {type: string, access: read_only}
  neutron_net_id: {type: string, ref: network/network}
  neutron_subnet_id: {type: string, ref: network/subnet}
  segmentation_id: {type: int, access: read_only}
  share_network_name: {type: string, access: read_only}
  metadata:
    type: map
    items: string
    since: "2.78"
    starts_empty: true
    description: Your own keys and values.
    via:
      inline_on_create: true
      set: [{path: "/share-networks/{share_network_id}/subnets/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/share-networks/{share_network_id}/subnets/{id}/metadata/{item}", body: false}
