typed_name: polystack_shared_file_system_share_network
description: The network on which share servers are made.
verified: true
path: /share-networks
key: share_network
list_key: share_networks
# From 2.51 a read no longer shows the network and subnet that a create or update takes.
microversion: {preferred: "2.50"}
list: {path: /share-networks/detail}
page_by_offset: true
use: [project, timestamps]
attributes:
  id: {type: string, access: read_only, description: Its id.}
  description: {type: string, filter: description, starts_empty: true, description: Free text about it.}
  share_network_subnets:
    type: list
    access: read_only
    fields:
      id: {type: string}
      availability_zone: {type: string}
      neutron_net_id: {type: string}
      neutron_subnet_id: {type: string}
      network_type: {type: string}
      segmentation_id: {type: int}
      cidr: {type: string}
      ip_version: {type: int}
      gateway: {type: string}
      mtu: {type: int}
  neutron_net_id: {type: string, ref: network/network, needs: [neutron_subnet_id], starts_empty: true}
  neutron_subnet_id: {type: string, ref: network/subnet, needs: [neutron_net_id], starts_empty: true}
  name: {type: string, filter: name, starts_empty: true, description: Its name.}
export: {}
go:
  openstack_sharedfilesystem_sharenetwork_v2: {}
