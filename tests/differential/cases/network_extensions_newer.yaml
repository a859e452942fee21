oracle: false
role: admin
resources:
  addresses:
    type: networking_address_group_v2
    args: {name: $name, addresses: [192.0.2.0/24]}
    edit: {addresses: [198.51.100.0/24, 192.0.2.7/32]}
  network: {type: networking_network_v2, args: {name: $name}}
  subnet: {type: networking_subnet_v2, args: {network_id: "@network", cidr: 10.45.0.0/24}}
  router: {type: networking_router_v2, args: {name: $name, external_network_id: $public}}
  interface: {type: networking_router_interface_v2, args: {router_id: "@router", subnet_id: "@subnet"}}
  port: {type: networking_port_v2, args: {network_id: "@network"}, after: [subnet]}
  ip: {type: networking_floatingip_v2, args: {pool: public}}
  forwarding:
    type: networking_portforwarding_v2
    args: {floatingip_id: "@ip", internal_port_id: "@port", internal_ip_address: "=@port.all_fixed_ips[0]", internal_port: 22, external_port: 2222, protocol: tcp}
    edit: {external_port: 2223, description: two}
    after: [interface]
    import_id: null
  routed: {type: networking_network_v2, args: {name: $name-routed}}
  segment: {type: networking_segment_v2, args: {name: $name, network_id: "@routed", network_type: vxlan}, edit: {description: two}}
  mirror:
    type: taas_tap_mirror_v2
    args: {name: $name, port_id: "@port", mirror_type: gre, remote_ip: 192.0.2.9, directions: [{in: 4711}]}
    edit: {description: two}
  peer:
    type: networking_bgp_peer_v2
    args: {name: $name, peer_ip: 192.0.2.5, remote_as: 64513}
    edit: {name: $name-edited}
    expect: {auth_type: none}
  speaker:
    type: networking_bgp_speaker_v2
    args: {name: $name, local_as: 64512, peers: ["@peer"]}
    edit: {peers: null, advertise_tenant_networks: false}
    expect: {peers: [], dragents: [], advertised_routes: []}
  bgpvpn: {type: bgpvpn_v2, args: {name: $name, route_targets: ["64512:1"]}, edit: {import_targets: ["64512:2"]}, expect: {type: l3}}
  with_network: {type: bgpvpn_network_associate_v2, args: {bgpvpn_id: "@bgpvpn", network_id: "@routed"}}
  with_router: {type: bgpvpn_router_associate_v2, args: {bgpvpn_id: "@bgpvpn", router_id: "@router"}}
  rule:
    type: fw_rule_v2
    args: {name: $name, protocol: tcp, action: allow, destination_port: "22"}
    edit: {protocol: null, destination_port: null}
    expect: {protocol: any, destination_port: ""}
  any: {type: fw_rule_v2, args: {protocol: any}, expect: {action: deny}}
  policy: {type: fw_policy_v2, args: {name: $name, rules: ["@rule", "@any"]}, edit: {rules: ["@any", "@rule"]}}
  firewall:
    type: fw_group_v2
    args: {name: $name, ingress_firewall_policy_id: "@policy"}
    edit: {ingress_firewall_policy_id: null, egress_firewall_policy_id: "@policy"}
    expect: {ingress_firewall_policy_id: ""}
data:
  quota: {type: networking_quota_v2, args: {project_id: $project}, expect: {id: $project/RegionOne}}
  found_segment: {type: networking_segment_v2, args: {segment_id: "@segment"}, expect: {description: two}}
  found_peer: {type: networking_bgp_peer_v2, args: {name: "@peer.name"}, expect: {remote_as: 64513}}
  found_speaker: {type: networking_bgp_speaker_v2, args: {speaker_id: "@speaker"}, expect: {local_as: 64512}}
  found_rule: {type: fw_rule_v2, args: {name: "@rule.name"}, expect: {protocol: any, action: allow}}
  found_policy: {type: fw_policy_v2, args: {policy_id: "@policy"}, expect: {name: $name}}
  found_firewall: {type: fw_group_v2, args: {name: "@firewall.name"}, expect: {admin_state_up: true}}
