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
  id: {type: string, access: read_only, description: The share network's id.}
  description: {type: string, filter: description, starts_empty: true, description: A description in your own words.}
  share_network_subnets:
    type: list
    access: read_only
    description: Its subnet in each availability zone.
    fields:
      id: {type: string, description: The share network subnet's id.}
      availability_zone: {type: string, description: The zone that it serves. Null for all others.}
      neutron_net_id: {type: string, description: The Neutron network.}
      neutron_subnet_id: {type: string, description: The Neutron subnet.}
      network_type: {type: string, description: "What carries the network, such as `vlan`."}
      segmentation_id: {type: int, description: The VLAN or tunnel id.}
      cidr: {type: string, description: The subnet's prefix.}
      ip_version: {type: int, description: The IP version.}
      gateway: {type: string, description: The subnet's gateway.}
      mtu: {type: int, description: "The largest packet, in bytes."}
  neutron_net_id:
    type: string
    ref: network/network
    needs: [neutron_subnet_id]
    starts_empty: true
    description: The network on which share servers get ports.
  neutron_subnet_id:
    type: string
    ref: network/subnet
    needs: [neutron_net_id]
    starts_empty: true
    description: The subnet from which share servers get addresses.
  name: {type: string, filter: name, starts_empty: true, description: The share network's name.}
export: {}
go:
  openstack_sharedfilesystem_sharenetwork_v2:
    timeouts: [create, update, delete]
    hook: share_network
    required: [neutron_net_id, neutron_subnet_id]
    optional:
      - name
      - description
      - security_service_ids: {type: set, by_hook: true, description: The directories that its servers use.}
    read_only:
      - project_id
      - network_type: {to: network_type, type: string}
      - segmentation_id: {to: segmentation_id, type: number}
      - cidr: {to: cidr, type: string}
      - ip_version: {to: ip_version, type: number}
  data.openstack_sharedfilesystem_sharenetwork_v2:
    hook: share_network
    optional: [security_service_id: {query: security_service_id, description: A directory that its servers use.}]
    computed:
      - name
      - description
      - neutron_net_id
      - neutron_subnet_id
      - network_type: {to: network_type, type: string}
      - segmentation_id: {to: segmentation_id, type: number}
      - ip_version: {to: ip_version, type: number}
    read_only:
      - project_id
      - cidr: {to: cidr, type: string}
      - security_service_ids: {type: set, by_hook: true, description: The directories that its servers use.}
