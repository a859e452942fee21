# What the Go provider makes, by its type (or a label, with `type`). `both` is spelled alike in the
# two providers, `old` is for that one, and `new` for this one. `@label` is that resource's id.

networking_network_v2: {both: {name: $name, admin_state_up: true, tags: [b, a]}}
networking_subnet_v2:
  both: {network_id: "@networking_network_v2", cidr: 10.41.0.0/24, ip_version: 4}
networking_port_v2:
  both: {network_id: "@networking_network_v2"}
  old: {admin_state_up: true}
  after: [networking_subnet_v2]
parent_port: {type: networking_port_v2, both: {network_id: $private, admin_state_up: true}}
networking_trunk_v2: {both: {name: $name, port_id: "@parent_port", admin_state_up: true}}
networking_router_v2:
  both: {name: $name}
  old: {external_network_id: $public}
  new: {external_gateway_info: {network_id: $public}}
networking_router_interface_v2:
  both: {router_id: "@networking_router_v2", subnet_id: "@networking_subnet_v2"}
networking_router_route_v2:
  both: {router_id: "@networking_router_v2"}
  old: {destination_cidr: 10.42.0.0/24, next_hop: 10.41.0.9}
  new: {destination: 10.42.0.0/24, nexthop: 10.41.0.9}
  after: [networking_router_interface_v2]
networking_floatingip_v2: {old: {pool: public}, new: {floating_network_id: $public}}
networking_floatingip_associate_v2:
  both: {port_id: "@networking_port_v2"}
  old: {floating_ip: "@networking_floatingip_v2.address"}
  new: {floatingip_id: "@networking_floatingip_v2"}
  after: [networking_router_interface_v2]
networking_secgroup_v2: {both: {name: $name}}
networking_secgroup_rule_v2:
  both: {security_group_id: "@networking_secgroup_v2", direction: ingress, ethertype: IPv4, protocol: tcp, port_range_min: 22, port_range_max: 22}
networking_addressscope_v2: {both: {name: $name, ip_version: 4}}
networking_subnetpool_v2: {both: {name: $name, prefixes: [10.43.0.0/16]}}
networking_qos_policy_v2: {both: {name: $name}}
networking_qos_bandwidth_limit_rule_v2: {both: {qos_policy_id: "@networking_qos_policy_v2", max_kbps: 3000}}
networking_qos_dscp_marking_rule_v2: {both: {qos_policy_id: "@networking_qos_policy_v2", dscp_mark: 26}}
networking_qos_minimum_bandwidth_rule_v2: {both: {qos_policy_id: "@networking_qos_policy_v2", min_kbps: 200}}
networking_rbac_policy_v2:
  both: {action: access_as_shared, object_type: network, object_id: "@networking_network_v2", target_tenant: "@identity_project_v3"}
networking_quota_v2: {both: {project_id: "@identity_project_v3", network: 7}}
vpnaas_endpoint_group_v2: {both: {name: $name, type: cidr, endpoints: [10.44.0.0/24]}}
vpnaas_ike_policy_v2: {both: {name: $name, auth_algorithm: sha256}}
vpnaas_ipsec_policy_v2: {both: {name: $name, auth_algorithm: sha256}}

compute_keypair_v2: {both: {name: $name}}
compute_servergroup_v2: {both: {name: $name}, old: {policies: [affinity]}, new: {policy: affinity}}
compute_flavor_v2: {both: {name: $name, ram: 64, vcpus: 1, disk: 1, is_public: false}}
compute_flavor_access_v2:
  both: {flavor_id: "@compute_flavor_v2"}
  old: {tenant_id: "@identity_project_v3"}
  new: {project_id: "@identity_project_v3"}
compute_quotaset_v2: {both: {project_id: "@identity_project_v3", cores: 9}}
compute_instance_v2:
  both: {name: $name, image_id: $image, flavor_id: "1"}
  blocks: {network: {uuid: $private}}
  new: {networks: [{uuid: $private}]}
compute_interface_attach_v2:
  old: {instance_id: "@compute_instance_v2", network_id: $private}
  new: {server_id: "@compute_instance_v2", net_id: $private}
compute_volume_attach_v2:
  both: {volume_id: "@blockstorage_volume_v3"}
  old: {instance_id: "@compute_instance_v2"}
  new: {server_id: "@compute_instance_v2"}
blockstorage_volume_v3: {both: {name: $name, size: 1}}
blockstorage_quotaset_v3: {both: {project_id: "@identity_project_v3", volumes: 4}}
spare_volume: {type: blockstorage_volume_v3, both: {size: 1}}
blockstorage_volume_attach_v3: {both: {volume_id: "@spare_volume"}, old: {host_name: elsewhere, device: auto}}

identity_project_v3: {both: {name: $name}}
identity_user_v3: {both: {name: $name, password: $name-password}, records: generic}
identity_group_v3: {both: {name: $name}}
identity_role_v3: {both: {name: $name}}
identity_role_assignment_v3:
  both: {role_id: "@identity_role_v3", user_id: "@identity_user_v3", project_id: "@identity_project_v3"}
on_domain:
  type: identity_role_assignment_v3
  both: {role_id: "@identity_role_v3", group_id: "@identity_group_v3", domain_id: default}
identity_service_v3: {both: {name: $name, type: $name}}
identity_endpoint_v3:
  both: {service_id: "@identity_service_v3", url: "http://127.0.0.1/unused", interface: internal}
  old: {endpoint_region: RegionOne, name: $name}
identity_application_credential_v3: {both: {name: $name}, new: {user_id: $user}}
identity_ec2_credential_v3: {both: {user_id: $user, project_id: $project}}

images_image_v2:
  both: {name: $name, container_format: bare, disk_format: raw, visibility: shared}
  old: {local_file_path: versions.tf}
images_image_access_v2: {both: {image_id: "@images_image_v2", member_id: "@identity_project_v3"}}

dns_zone_v2: {both: {name: $name.example., email: admin@example.org, ttl: 600}}
dns_recordset_v2: {both: {zone_id: "@dns_zone_v2", name: www.$name.example., type: A, records: [192.0.2.1]}}

lb_listener_v2: {both: {loadbalancer_id: $balancer, protocol: HTTP, protocol_port: 80}}
lb_pool_v2:
  both: {loadbalancer_id: $balancer, protocol: HTTP}
  old: {lb_method: ROUND_ROBIN}
  new: {lb_algorithm: ROUND_ROBIN}
lb_member_v2: {both: {pool_id: "@lb_pool_v2", address: 192.0.2.10, protocol_port: 8080}}
lb_monitor_v2: {both: {pool_id: "@lb_pool_v2", type: PING, delay: 5, timeout: 3, max_retries: 2}}
lb_l7policy_v2: {both: {listener_id: "@lb_listener_v2", action: REJECT}}
lb_l7rule_v2:
  both: {type: PATH, compare_type: STARTS_WITH, value: /old}
  old: {l7policy_id: "@lb_l7policy_v2"}
  new: {l7_policy_id: "@lb_l7policy_v2"}

keymanager_secret_v1:
  both: {name: $name, secret_type: passphrase, payload_content_type: text/plain}
  old: {payload: hush}
keymanager_container_v1: {both: {name: $name, type: generic}}

objectstorage_container_v1: {both: {name: $name}}
objectstorage_object_v1:
  both: {name: $name/in/folder.txt}
  old: {container_name: "@objectstorage_container_v1", content: text}
  new: {container: "@objectstorage_container_v1"}

orchestration_stack_v1:
  both: {name: $name}
  old: {template_opts: {Bin: "heat_template_version: 2018-08-31\n"}, environment_opts: {Bin: "\n"}}

containerinfra_clustertemplate_v1:
  both: {name: $name, coe: kubernetes}
  old: {image: lab-ubuntu}
  new: {image_id: lab-ubuntu}
