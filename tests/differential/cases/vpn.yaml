resources:
  network: {type: networking_network_v2, args: {name: $name}}
  subnet: {type: networking_subnet_v2, args: {network_id: "@network", cidr: 10.46.0.0/24}}
  router: {type: networking_router_v2, args: {name: $name, external_network_id: $public}}
  interface: {type: networking_router_interface_v2, args: {router_id: "@router", subnet_id: "@subnet"}}
  # The lab refuses the `auth_algorithm` that release 1.31 has by default.
  ike: {type: vpnaas_ike_policy_v2, args: {auth_algorithm: sha256}}
  spare_ike:
    type: vpnaas_ike_policy_v2
    args: {auth_algorithm: sha256, lifetime: [{units: seconds, value: 1200}]}
    edit: {lifetime: [{units: seconds, value: 1400}]}
    draw: {description: [one, two], pfs: [group14], ike_version: [v2], encryption_algorithm: [aes-256]}
  ipsec: {type: vpnaas_ipsec_policy_v2, args: {auth_algorithm: sha256}}
  spare_ipsec:
    type: vpnaas_ipsec_policy_v2
    args: {auth_algorithm: sha256}
    draw: {name: [one, two], pfs: [group14], encapsulation_mode: [transport], transform_protocol: [ah]}
  local: {type: vpnaas_endpoint_group_v2, args: {type: subnet, endpoints: ["@subnet"]}}
  far: {type: vpnaas_endpoint_group_v2, args: {type: cidr, endpoints: [10.47.0.0/24]}, edit: {name: two}}
  service: {type: vpnaas_service_v2, args: {name: $name, router_id: "@router", admin_state_up: true}, after: [interface]}
  connection:
    type: vpnaas_site_connection_v2
    args:
      ikepolicy_id: "@ike"
      ipsecpolicy_id: "@ipsec"
      vpnservice_id: "@service"
      local_ep_group_id: "@local"
      peer_ep_group_id: "@far"
      peer_address: 192.0.2.1
      peer_id: 192.0.2.1
      psk: hush
      admin_state_up: true
      dpd: [{action: restart, timeout: 42, interval: 21}]
