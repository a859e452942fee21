role: admin
resources:
  network: {type: networking_network_v2, args: {name: $name}, varies: ["provider:segmentation_id"], differs: {Release 1.31 does not read it: [segments]}}
  subnet: {type: networking_subnet_v2, args: {network_id: "@network", cidr: 10.44.0.0/24}}
  port:
    type: networking_port_v2
    args: {network_id: "@network", admin_state_up: true, fixed_ip: [{subnet_id: "@subnet", ip_address: 10.44.0.20}]}
  group: {type: networking_secgroup_v2, args: {name: $name}}
  key:
    type: compute_keypair_v2
    args: {name: $name, public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl test}
    differs: {Release 1.31 does not hide `private_key`: [back]}
  placement: {type: compute_servergroup_v2, args: {name: $name, policies: [soft-anti-affinity]}}
  flavor:
    type: compute_flavor_v2
    args: {name: $name, ram: 512, vcpus: 1, disk: 0, extra_specs: {"a:b": one}}
    edit: {extra_specs: {"a:c": two}}
  flavor_access: {type: compute_flavor_access_v2, args: {flavor_id: "@flavor", tenant_id: $project}}
  by_names:
    type: compute_instance_v2
    args:
      name: $name
      image_name: lab-ubuntu
      flavor_name: m1.tiny
      key_pair: "@key.name"
      user_data: "#cloud-config"
      security_groups: [default]
      metadata: {role: one, old: gone}
      network: [{name: "@network.name", fixed_ip_v4: 10.44.0.30}]
      scheduler_hints: [{group: "@placement"}]
    edit: {name: $name-edited, flavor_name: m1.small, metadata: {role: two}, security_groups: ["@group.name"]}
    draw: {tags: [[a], [b, c]], stop_before_destroy: [true, false]}
    after: [subnet]
    varies: &numbered ["OS-EXT-SRV-ATTR:instance_name"]
    differs: {Our import also finds it: [port], A refresh leaves what no read shows as it is: [additional_properties]}
  from_volume:
    type: compute_instance_v2
    args:
      name: $name-volume
      flavor_id: "1"
      config_drive: true
      network: [{port: "@port"}]
      block_device: [{uuid: $image, source_type: image, destination_type: volume, volume_size: 1, delete_on_termination: true}]
    edit: {power_state: shutoff}
    import_id: null # release 1.31 asks for version 2 of Cinder
    varies: *numbered
  replaced:
    type: compute_instance_v2
    args: {name: $name-replaced, image_id: $image, flavor_id: "1", user_data: one, network: [{uuid: $private}]}
    edit: {user_data: two}
    differs: {Our import also finds it: [port], Our import takes the user data on trust: [import]}
    varies: *numbered
  volume:
    type: blockstorage_volume_v3
    args: {name: $name, size: 1}
  attachment: {type: compute_volume_attach_v2, args: {instance_id: "@from_volume", volume_id: "@volume"}}
  interface: {type: compute_interface_attach_v2, args: {instance_id: "@by_names", network_id: $private}, differs: {Release 1.31 does not read it: [fixed_ip]}}
data:
  # The list has the other side's flavor too.
  found_flavor: {type: compute_flavor_v2, args: {name: m1.tiny}, varies: [flavors]}
  smallest_flavor: {type: compute_flavor_v2, args: {vcpus: 2, min_ram: 4096, disk: 40}}
  found_key: {type: compute_keypair_v2, args: {name: "@key.name"}}
  zones: {type: compute_availability_zones_v2, varies: [id]}
