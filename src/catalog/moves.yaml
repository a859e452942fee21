# Where the state of each resource of terraform-provider-openstack goes in a `moved` block.
# Names lack the `openstack_` prefix. Templates are filled from the old state.
#
#   to       the type here
#   parents  the attributes that its calls need. The old id is the id, less a leading `PARENT/`.
#   secrets  what the server showed only once, kept for `sensitive_resource`
#   only_in  the one of the releases 1.31 and 3.4 that has the resource, if not both
#   later    `parents` that release 1.31 does not store
moves:
  bgpvpn_network_associate_v2: {to: network/bgpvpn_network_association, parents: {bgpvpn_id: '{bgpvpn_id}'}, only_in: '3.4'}
  bgpvpn_port_associate_v2: {to: network/bgpvpn_port_association, parents: {bgpvpn_id: '{bgpvpn_id}'}, only_in: '3.4'}
  bgpvpn_router_associate_v2: {to: network/bgpvpn_router_association, parents: {bgpvpn_id: '{bgpvpn_id}'}, only_in: '3.4'}
  bgpvpn_v2: {to: network/bgpvpn, only_in: '3.4'}
  blockstorage_qos_association_v3: {to: block_storage/qos_association, parents: {qos_spec_id: '{qos_id}', volume_type_id: '{volume_type_id}'}, only_in: '3.4'}
  blockstorage_qos_v3: {to: block_storage/qos_spec, only_in: '3.4'}
  blockstorage_quotaset_v2: {to: block_storage/quota_set, parents: {project_id: '{project_id}'}, only_in: '1.31'}
  blockstorage_quotaset_v3: {to: block_storage/quota_set, parents: {project_id: '{project_id}'}}
  blockstorage_volume_attach_v2: {to: block_storage/attachment, parents: {volume_id: '{volume_id}'}, only_in: '1.31'}
  blockstorage_volume_attach_v3: {to: block_storage/attachment, parents: {volume_id: '{volume_id}'}}
  blockstorage_volume_type_access_v3: {to: block_storage/type_access, parents: {volume_type_id: '{volume_type_id}', project_id: '{project_id}'}, only_in: '3.4'}
  blockstorage_volume_type_v3: {to: block_storage/type, only_in: '3.4'}
  blockstorage_volume_v1: {to: block_storage/volume, only_in: '1.31'}
  blockstorage_volume_v2: {to: block_storage/volume, only_in: '1.31'}
  blockstorage_volume_v3: {to: block_storage/volume}
  compute_aggregate_v2: {to: compute/aggregate, only_in: '3.4'}
  compute_flavor_access_v2: {to: compute/flavor_access, parents: {flavor_id: '{flavor_id}', project_id: '{tenant_id}'}}
  compute_flavor_v2: {to: compute/flavor}
  compute_floatingip_v2: {to: network/ip, only_in: '1.31'}
  compute_instance_v2: {to: compute/server}
  compute_interface_attach_v2: {to: compute/server_interface, parents: {server_id: '{instance_id}'}}
  compute_keypair_v2: {to: compute/keypair, parents: {user_id: '{user_id}'}, secrets: [private_key], later: [user_id]}
  compute_quotaset_v2: {to: compute/quota_set, parents: {project_id: '{project_id}'}}
  compute_secgroup_v2: {to: network/security_group, only_in: '1.31'}
  compute_servergroup_v2: {to: compute/server_group}
  compute_volume_attach_v2: {to: compute/volume_attachment, parents: {server_id: '{instance_id}'}}
  containerinfra_cluster_v1: {to: container_infrastructure_management/cluster}
  containerinfra_clustertemplate_v1: {to: container_infrastructure_management/cluster_template}
  containerinfra_nodegroup_v1: {to: container_infrastructure_management/node_group, parents: {cluster_id: '{cluster_id}'}, only_in: '3.4'}
  db_database_v1: {to: database/database, parents: {instance_id: '{instance_id}'}}
  db_instance_v1: {to: database/instance}
  db_user_v1: {to: database/user, parents: {instance_id: '{instance_id}'}}
  dns_quota_v2: {to: dns/quota, parents: {project_id: '{project_id}'}, only_in: '3.4'}
  dns_recordset_v2: {to: dns/recordset, parents: {zone_id: '{zone_id}'}}
  dns_transfer_accept_v2: {to: dns/zone_transfer_accept, only_in: '3.4'}
  dns_transfer_request_v2: {to: dns/zone_transfer_request, only_in: '3.4'}
  dns_zone_share_v2: {to: dns/zone_share, parents: {zone_id: '{zone_id}'}, only_in: '3.4'}
  dns_zone_v2: {to: dns/zone}
  fw_group_v2: {to: network/firewall_group, only_in: '3.4'}
  fw_policy_v2: {to: network/firewall_policy, only_in: '3.4'}
  fw_rule_v2: {to: network/firewall_rule, only_in: '3.4'}
  identity_application_credential_v3: {to: identity/application_credential, parents: {user_id: '{current_user_id}'}, secrets: [secret]}
  identity_ec2_credential_v3: {to: identity/ec2_credential, parents: {user_id: '{user_id}'}}
  identity_endpoint_v3: {to: identity/endpoint}
  identity_group_v3: {to: identity/group}
  identity_inherit_role_assignment_v3: {to: identity/role_assignment, parents: {role_id: '{role_id}', user_id: '{user_id}', group_id: '{group_id}', project_id: '{project_id}', domain_id: '{domain_id}', inherited: true}, only_in: '3.4'}
  identity_limit_v3: {to: identity/limit, only_in: '3.4'}
  identity_project_v3: {to: identity/project}
  identity_registered_limit_v3: {to: identity/registered_limit, only_in: '3.4'}
  identity_role_assignment_v3: {to: identity/role_assignment, parents: {role_id: '{role_id}', user_id: '{user_id}', group_id: '{group_id}', project_id: '{project_id}', domain_id: '{domain_id}'}}
  identity_role_v3: {to: identity/role}
  identity_service_v3: {to: identity/service}
  identity_user_membership_v3: {to: identity/group_member, parents: {group_id: '{group_id}', user_id: '{user_id}'}, only_in: '3.4'}
  identity_user_v3: {to: identity/user}
  images_image_access_v2: {to: image/member, parents: {image_id: '{image_id}'}}
  images_image_v2: {to: image/image}
  keymanager_container_v1: {to: key_manager/container}
  keymanager_order_v1: {to: key_manager/order}
  keymanager_secret_v1: {to: key_manager/secret}
  lb_flavor_v2: {to: load_balancer/flavor, only_in: '3.4'}
  lb_flavorprofile_v2: {to: load_balancer/flavor_profile, only_in: '3.4'}
  lb_l7policy_v2: {to: load_balancer/l7_policy}
  lb_l7rule_v2: {to: load_balancer/l7_rule, parents: {l7_policy_id: '{l7policy_id}'}}
  lb_listener_v2: {to: load_balancer/listener}
  lb_loadbalancer_v2: {to: load_balancer/load_balancer}
  lb_member_v2: {to: load_balancer/member, parents: {pool_id: '{pool_id}'}}
  lb_monitor_v2: {to: load_balancer/health_monitor}
  lb_pool_v2: {to: load_balancer/pool}
  lb_quota_v2: {to: load_balancer/quota, parents: {project_id: '{project_id}'}, only_in: '3.4'}
  networking_address_group_v2: {to: network/address_group, only_in: '3.4'}
  networking_addressscope_v2: {to: network/address_scope}
  networking_bgp_peer_v2: {to: network/bgp_peer, only_in: '3.4'}
  networking_bgp_speaker_v2: {to: network/bgp_speaker, only_in: '3.4'}
  networking_floatingip_associate_v2: {to: network/ip_association, parents: {floatingip_id: '{id}'}}
  networking_floatingip_v2: {to: network/ip}
  networking_network_v2: {to: network/network}
  networking_port_v2: {to: network/port}
  networking_portforwarding_v2: {to: network/port_forwarding, parents: {floatingip_id: '{floatingip_id}'}, only_in: '3.4'}
  networking_qos_bandwidth_limit_rule_v2: {to: network/qos_bandwidth_limit_rule, parents: {qos_policy_id: '{qos_policy_id}'}}
  networking_qos_dscp_marking_rule_v2: {to: network/qos_dscp_marking_rule, parents: {qos_policy_id: '{qos_policy_id}'}}
  networking_qos_minimum_bandwidth_rule_v2: {to: network/qos_minimum_bandwidth_rule, parents: {qos_policy_id: '{qos_policy_id}'}}
  networking_qos_policy_v2: {to: network/qos_policy}
  networking_quota_v2: {to: network/quota, parents: {project_id: '{project_id}'}}
  networking_rbac_policy_v2: {to: network/rbac_policy}
  networking_router_interface_v2: {to: network/router_interface, parents: {router_id: '{router_id}', subnet_id: '{subnet_id}'}}
  networking_router_route_v2: {to: network/router_route, parents: {router_id: '{router_id}', nexthop: '{next_hop}', destination: '{destination_cidr}'}}
  networking_router_v2: {to: network/router}
  networking_secgroup_rule_v2: {to: network/security_group_rule}
  networking_secgroup_v2: {to: network/security_group}
  networking_segment_v2: {to: network/segment, only_in: '3.4'}
  networking_subnet_v2: {to: network/subnet}
  networking_subnetpool_v2: {to: network/subnet_pool}
  networking_trunk_v2: {to: network/trunk}
  objectstorage_container_v1: {to: object_store/container}
  objectstorage_object_v1: {to: object_store/object, parents: {container: '{container_name}'}}
  orchestration_stack_v1: {to: orchestration/stack, parents: {name: '{name}'}}
  sharedfilesystem_share_access_v2: {to: shared_file_system/access_rule, parents: {share_id: '{share_id}'}}
  sharedfilesystem_share_v2: {to: shared_file_system/share}
  sharedfilesystem_sharenetwork_v2: {to: shared_file_system/share_network}
  taas_tap_mirror_v2: {to: network/tap_mirror, only_in: '3.4'}
  vpnaas_endpoint_group_v2: {to: network/vpn_endpoint_group}
  vpnaas_ike_policy_v2: {to: network/vpn_ike_policy}
  vpnaas_ipsec_policy_v2: {to: network/vpn_ipsec_policy}
  vpnaas_service_v2: {to: network/vpn_service}
  vpnaas_site_connection_v2: {to: network/vpn_ipsec_site_connection}
  workflow_cron_trigger_v2: {to: workflow/cron_trigger, only_in: '3.4'}

# Resources that are a part of an object here, or that have no type.
refusals:
  compute_floatingip_associate_v2: {why: 'here it is the `port_id` of the floating address', import: 'network/ip/{floating_ip}', only_in: '1.31'}
  db_configuration_v1: {why: 'no built-in type matches it'}
  images_image_access_accept_v2: {why: 'here it is the `status` of the image member', import: 'image/member/{id}'}
  lb_members_v2: {why: 'here each member is a resource of its own', import: 'load_balancer/member/{pool_id}/MEMBER_ID'}
  networking_port_secgroup_associate_v2: {why: 'here it is the `security_group_ids` of the port', import: 'network/port/{port_id}'}
  networking_router_routes_v2: {why: 'here it is the `routes` of the router', import: 'network/router/{router_id}', only_in: '3.4'}
  networking_subnet_route_v2: {why: 'here it is one of the `host_routes` of the subnet', import: 'network/subnet/{subnet_id}'}
  objectstorage_account_v1: {why: 'here only the account of the signed-in project can be managed', import: 'object_store/account', only_in: '3.4'}
  objectstorage_tempurl_v1: {why: 'a temporary URL is only a signature, and the cloud holds nothing but the object', import: 'object_store/object/{container}/{object}'}
  sharedfilesystem_securityservice_v2: {why: 'no built-in type matches it'}
