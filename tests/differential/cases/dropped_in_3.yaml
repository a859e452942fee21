# The types that release 3.0 dropped and modules still use.
resources:
  group:
    type: compute_secgroup_v2
    args:
      name: $name
      description: one
      rule: [{from_port: 22, to_port: 22, ip_protocol: tcp, cidr: 0.0.0.0/0}, {from_port: -1, to_port: -1, ip_protocol: icmp, cidr: 0.0.0.0/0}]
    edit:
      rule: [{from_port: 22, to_port: 22, ip_protocol: tcp, cidr: 0.0.0.0/0}, {from_port: 1, to_port: 65535, ip_protocol: udp, self: true}]
  network: {type: networking_network_v2, args: {name: $name}}
  subnet: {type: networking_subnet_v2, args: {network_id: "@network", cidr: 10.45.0.0/24}}
  router: {type: networking_router_v2, args: {name: $name, external_network_id: $public}, edit: {name: $name-edited, tags: [a]}}
  interface: {type: networking_router_interface_v2, args: {router_id: "@router", subnet_id: "@subnet"}}
  server:
    type: compute_instance_v2
    args: {name: $name, image_id: $image, flavor_id: "1", network: [{uuid: "@network", fixed_ip_v4: 10.45.0.30}]}
    after: [interface]
    differs: {Our import also finds it: [port]}
  address: {type: compute_floatingip_v2, args: {pool: public}}
  association:
    type: compute_floatingip_associate_v2
    args: {floating_ip: "@address.address", instance_id: "@server"}
    varies: [id]
    differs: {It stays null where it is not set: [fixed_ip]}
