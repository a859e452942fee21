role: admin
resources:
  network:
    type: networking_network_v2
    args: {name: $name, admin_state_up: true, value_specs: {mtu: "1400"}}
    edit: {name: $name-edited, port_security_enabled: true}
    draw: {description: [one, two], tags: [[a], [b, c]]}
    varies: ["provider:segmentation_id"]
    differs: {Release 1.31 does not read it: [segments]}
  subnet:
    type: networking_subnet_v2
    args:
      name: $name
      network_id: "@network"
      cidr: 10.41.0.0/24
      allocation_pool: [{start: 10.41.0.100, end: 10.41.0.150}]
    edit: {allocation_pool: [{start: 10.41.0.100, end: 10.41.0.200}]}
    draw: {description: [one, two], dns_nameservers: [[192.0.2.2, 192.0.2.1], [192.0.2.3]], tags: [[a], [b, c]]}
  bare_subnet:
    type: networking_subnet_v2
    args: {network_id: "@network", cidr: 10.42.0.0/24, no_gateway: true, enable_dhcp: false, name: "", dns_nameservers: [], allocation_pool: [{start: 10.42.0.2, end: 10.42.0.5}]}
    edit: {no_gateway: null, gateway_ip: 10.42.0.254, allocation_pool: [{start: 10.42.0.2, end: 10.42.0.9}]}
  subnet_route:
    type: networking_subnet_route_v2
    args: {subnet_id: "@subnet", destination_cidr: 10.50.0.0/24, next_hop: 10.41.0.9}
    edit: {next_hop: 10.41.0.8}
  other_subnet_route:
    type: networking_subnet_route_v2
    args: {subnet_id: "@subnet", destination_cidr: 10.51.0.0/24, next_hop: 10.41.0.9}
  router:
    type: networking_router_v2
    args: {name: $name, admin_state_up: true, external_network_id: $public} # release 1.31 drops the routes in any update
  interface: {type: networking_router_interface_v2, args: {router_id: "@router", subnet_id: "@subnet"}}
  route:
    type: networking_router_route_v2
    args: {router_id: "@interface.router_id", destination_cidr: 10.52.0.0/24, next_hop: 10.41.0.9}
  group:
    type: networking_secgroup_v2
    args: {name: $name, delete_default_rules: true}
    edit: {description: edited}
    draw: {tags: [[a], [b, c]]}
  other_group: {type: networking_secgroup_v2, args: {name: $name-other, description: other}}
  ssh:
    type: networking_secgroup_rule_v2
    args: {security_group_id: "@group", direction: ingress, ethertype: IPv4, protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: 0.0.0.0/0}
    edit: {port_range_max: 23}
  ping:
    type: networking_secgroup_rule_v2
    args: {security_group_id: "@group", direction: ingress, ethertype: IPv4, protocol: icmp, port_range_min: 0, port_range_max: 0, remote_ip_prefix: ""}
  inside:
    type: networking_secgroup_rule_v2
    args: {security_group_id: "@group", direction: ingress, ethertype: IPv6, remote_group_id: "@group", protocol: ""}
    draw: {description: [one, two]}
  port:
    type: networking_port_v2
    args:
      name: $name
      network_id: "@network"
      admin_state_up: true
      security_group_ids: ["@group"]
      fixed_ip: [{subnet_id: "@subnet", ip_address: 10.41.0.20}]
      allowed_address_pairs: [{ip_address: 10.41.0.99}]
    edit:
      security_group_ids: ["@group", "@other_group"]
      allowed_address_pairs: [{ip_address: 10.41.0.98}, {ip_address: 10.41.0.97, mac_address: "02:00:00:00:00:01"}]
      extra_dhcp_option: [{name: mtu, value: "1400"}]
    draw: {description: [one, two], tags: [[a], [b, c]]}
  bare_port:
    type: networking_port_v2
    args: {network_id: "@subnet.network_id", admin_state_up: true, no_fixed_ip: true, security_group_ids: []}
    edit: {no_security_groups: true, binding: [{vnic_type: normal}]}
  shared_port:
    type: networking_port_v2
    args: {network_id: "@network", admin_state_up: true, fixed_ip: [{subnet_id: "@subnet", ip_address: 10.41.0.21}]}
    edit: {fixed_ip: [{subnet_id: "@subnet", ip_address: 10.41.0.22}]}
  port_groups:
    type: networking_port_secgroup_associate_v2
    args: {port_id: "@shared_port", security_group_ids: ["@group"]}
    edit: {security_group_ids: ["@other_group"]}
    import_id: null
  address:
    type: networking_floatingip_v2
    args: {pool: public}
    draw: {tags: [[a], [b, c]]}
  association:
    type: networking_floatingip_associate_v2
    args: {floating_ip: "@address.address", port_id: "@port"}
    after: [interface]
data:
  found_network: {type: networking_network_v2, args: {name: "@network.name"}, varies: [segmentation_id]}
  found_subnet: {type: networking_subnet_v2, args: {subnet_id: "@subnet"}, after: [subnet_route, other_subnet_route], differs: {Release 1.31 leaves it null: [host_routes]}}
  found_router: {type: networking_router_v2, args: {router_id: "@router"}}
  found_group: {type: networking_secgroup_v2, args: {name: "@group.name"}}
  found_port: {type: networking_port_v2, args: {network_id: "@port.network_id", fixed_ip: 10.41.0.20}, differs: {Release 1.31 leaves it null: [status]}}
  found_ports: {type: networking_port_ids_v2, args: {name: "@port.name"}, varies: [id]}
  found_address: {type: networking_floatingip_v2, args: {address: "@association.floating_ip"}}
