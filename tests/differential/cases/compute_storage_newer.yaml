role: admin
oracle: false
resources:
  aggregate:
    type: compute_aggregate_v2
    args: {name: $name, metadata: {a: one}}
    edit: {name: $name-edited, metadata: {b: two}}
    import_id: null
  quota: {type: compute_quotaset_v2, args: {project_id: $project, cores: 7, key_pairs: 0, injected_files: 3, floating_ips: 4}, edit: {cores: 9, key_pairs: 1}}
  volume_quota: {type: blockstorage_quotaset_v3, args: {project_id: $project, volumes: 7}, edit: {snapshots: 0}}
  volume_type:
    type: blockstorage_volume_type_v3
    args: {name: $name, is_public: false, extra_specs: {a: one}}
    edit: {description: edited, extra_specs: {b: two}}
  type_access: {type: blockstorage_volume_type_access_v3, args: {volume_type_id: "@volume_type", project_id: $project}}
  qos: {type: blockstorage_qos_v3, args: {name: $name, consumer: front-end, specs: {read_iops_sec: "1"}}, edit: {specs: {write_iops_sec: "2"}}}
  qos_association: {type: blockstorage_qos_association_v3, args: {qos_id: "@qos", volume_type_id: "@volume_type"}}
  old_volume: {type: blockstorage_volume_v2, args: {name: $name, size: 1}, edit: {description: edited}}
  placement: {type: compute_servergroup_v2, args: {name: $name, policies: [anti-affinity], rules: [{max_server_per_host: 2}]}}
  image:
    type: images_image_v2
    args: {name: $name, container_format: bare, disk_format: raw, local_file_path: versions.tf, visibility: shared, properties: {os_distro: one, old: gone}}
    edit: {properties: {os_distro: two}}
    import_id: null
  member: {type: images_image_access_v2, args: {image_id: "@image", member_id: $project}}
  acceptance: {type: images_image_access_accept_v2, args: {image_id: "@member.image_id", status: accepted}, edit: {status: rejected}}
  router: {type: networking_router_v2, args: {name: $name}}
  network: {type: networking_network_v2, args: {name: $name}}
  subnet: {type: networking_subnet_v2, args: {name: $name, network_id: "@network", cidr: 10.46.0.0/24}}
  interface: {type: networking_router_interface_v2, args: {router_id: "@router", subnet_id: "@subnet"}}
  routes:
    type: networking_router_routes_v2
    args: {router_id: "@interface.router_id", routes: [{destination_cidr: 10.53.0.0/24, next_hop: 10.46.0.9}]}
    edit: {routes: [{destination_cidr: 10.54.0.0/24, next_hop: 10.46.0.9}]}
  server: {type: compute_instance_v2, args: {name: $name, image_id: $image, flavor_id: "1", network_mode: none}, import_id: null}
data:
  found_aggregate: {type: compute_aggregate_v2, args: {name: "@aggregate.name"}, expect: {metadata: {b: two}}}
  found_quota: {type: compute_quotaset_v2, args: {project_id: "@quota.project_id"}, expect: {cores: 9, injected_files: 3}}
  found_limits: {type: compute_limits_v2, args: {project_id: "@quota.project_id"}, expect: {max_total_cores: 9, max_personality: 3}}
  found_volume_quota: {type: blockstorage_quotaset_v3, args: {project_id: "@volume_quota.project_id"}, expect: {volumes: 7, snapshots: 0}}
  found_placement: {type: compute_servergroup_v2, args: {name: "@placement.name"}, expect: {policies: [anti-affinity]}}
  found_server: {type: compute_instance_v2, args: {id: "@server"}, expect: {flavor_name: m1.tiny, image_name: lab-ubuntu, power_state: active}}
  found_images: {type: images_image_ids_v2, args: {name_regex: "^lab-ubun"}, expect: {ids: [$image]}}
  found_subnets: {type: networking_subnet_ids_v2, args: {network_id: $private, name_regex: ^private-subnet$}, expect: {ids: [$private_subnet]}}
