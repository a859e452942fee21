# neutron-lib gives mutability and types. What it lacks comes from the extensions in Neutron and networking-sfc.
endpoint: {version: v2.0}

anchors:
  # Without an agent or a bound device, DOWN is as ready as an object gets.
  - &up_or_down {ready: [ACTIVE, DOWN, N/A], failed: [ERROR]}
  - &address {type: string, compare: [ip]}
  - &routes
    type: set
    fields: {destination: *address, nexthop: *address}
  - &protocol
    type: string
    compare: [case]
    synonyms: [[tcp, "6"], [udp, "17"], [icmp, "1"], [sctp, "132"], [vrrp, "112"], [ipv6-icmp, icmpv6, "58"]]
  - &rule_equivalents
    - {given: {port_range_min: 1, port_range_max: 65535}, reads_as: {port_range_min: null, port_range_max: null}}
    - {given: {ether_type: IPv6, protocol: icmp}, reads_as: {ether_type: IPv6, protocol: ipv6-icmp}}
    # Neutron refuses either of these as a duplicate of a rule without a prefix.
    - {given: {remote_ip_prefix: 0.0.0.0/0}, reads_as: {remote_ip_prefix: null}, kept: true}
    - {given: {remote_ip_prefix: "::/0"}, reads_as: {remote_ip_prefix: null}, kept: true}
  - &tags
    type: set
    items: string
    via: {set: [{method: PUT, path: "$path/{id}/tags", body: {tags: "{value}"}}]}
  - &lifetime {type: object, refuses_null: true, fields: {units: {type: string}, value: {type: int}}}

every_attribute:
  # Neutron refuses null for a description, and tags in a body.
  description: {default: "", clear: ""}
  tags: *tags
  project_id: {aliases: [tenant_id]}

types:
  address_group:
    drop: [shared]
    attributes:
      addresses:
        access: writable
        compare: [ip, network]
        via:
          inline_on_create: true
          add: {method: PUT, path: "$path/{id}/add_addresses", body: {addresses: "{items}"}}
          remove: {method: PUT, path: "$path/{id}/remove_addresses", body: {addresses: "{items}"}}

  agent:
    belongs_to: nobody
    # An agent registers itself, so destroy leaves it.
    operations: [read, update, list]
    name: host
    read_only: [ha_state, ha_chassis_priority]

  auto_allocated_topology:
    path: /auto-allocated-topology/{project_id}
    # A plain GET builds a network and a router. This only checks that they could be built.
    read: {query: {fields: dry-run}}
    form: singleton
    operations: [read]
    attributes:
      project_id: {place: path, access: create_only, required: true}

  availability_zone:
    id: name
    attributes:
      id: {read: name}
      name: {filter: name}
      resource: {filter: resource}

  bgp_peer:
    attributes:
      remote_as: {type: int, required: true}

  bgp_speaker:
    attributes:
      ip_version: {type: int}
      local_as: {type: int, required: true}
      networks:
        type: set
        items: string
        access: writable
        ref: network/network
        via:
          add: {method: PUT, path: "$path/{id}/add_gateway_network", body: {network_id: "{item}"}}
          remove: {method: PUT, path: "$path/{id}/remove_gateway_network", body: {network_id: "{item}"}}
      peers:
        type: set
        items: string
        access: writable
        ref: network/bgp_peer
        via:
          add: {method: PUT, path: "$path/{id}/add_bgp_peer", body: {bgp_peer_id: "{item}"}}
          remove: {method: PUT, path: "$path/{id}/remove_bgp_peer", body: {bgp_peer_id: "{item}"}}

  bgpvpn:
    unfiltered: [vni]
    attributes:
      local_pref: {type: int}

  bgpvpn_network_association:
    name: network_id

  bgpvpn_port_association:
    name: port_id
    updatable: [advertise_fixed_ips, routes]
    required: [port_id]
    attributes:
      advertise_fixed_ips: {type: bool, default: true}
      routes: {type: set}

  bgpvpn_router_association:
    name: router_id

  conntrack_helper:
    unique: [protocol, port, helper]
    attributes:
      helper: {clear: null}
      protocol: *protocol

  default_security_group_rule:
    unfiltered: [remote_address_group_id, remote_group_id]
    belongs_to: nobody
    drop: [revision_number]
    required: [direction, used_in_default_sg, used_in_non_default_sg]
    equivalents: *rule_equivalents
    attributes:
      ether_type: {type: string, default: IPv4, compare: [case], null_replaces: true}
      protocol: {<<: *protocol, null_replaces: true}
      remote_ip_prefix: {<<: *address, null_replaces: true}
      port_range_min: {null_replaces: true}
      port_range_max: {null_replaces: true}
      remote_group_id: {null_replaces: true}
      remote_address_group_id: {null_replaces: true}

  firewall_group:
    # Neutron does not delete a group that is active, which it is while it has ports.
    before_delete:
      - method: PUT
        body: {firewall_group: {ports: []}}
        when: {status: [ACTIVE]}
        until: {status: [INACTIVE, DOWN]}
        undo: {method: PUT, body: {firewall_group: {ports: "{ports}"}}}
    status: {ready: [ACTIVE, DOWN, INACTIVE, CREATED], failed: [ERROR]}
    attributes:
      ports: {type: set, items: string, ref: network/port}

  firewall_policy:
    attributes:
      firewall_rules: {items: string, ref: network/firewall_rule}

  firewall_rule:
    unfiltered: [firewall_policy_id]
    attributes:
      # Rules may be shared by several policies, so the server answers with a list.
      firewall_policy_id: {type: null}
      protocol: *protocol

  flavor:
    belongs_to: nobody
    attributes:
      service_profile_ids:
        via:
          add: {path: "$path/{id}/service_profiles", body: {service_profile: {id: "{item}"}}}
          remove: {method: DELETE, path: "$path/{id}/service_profiles/{item}", body: false}

  health_monitor:
    advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/health_monitor."}]
    read_only: [pool_ids]
    attributes:
      is_admin_state_up: {filter: admin_state_up}
      pool_ids: {items: null, ref: null}

  ip:
    unfiltered: [distributed]
    deletes_at_once: true
    name: floating_ip_address
    list_matches_read: true
    id_filter: repeated
    unique: [floating_network_id, floating_ip_address]
    status: *up_or_down
    # It follows from the port; few clouds let anyone choose it.
    read_only: [router_id]
    attributes:
      router_id: {follows: [port_id]}
      port_details: {follows: [port_id]}
      fixed_ip_address: {needs: [port_id], follows: [port_id]}
      # Every update chooses the fixed address anew, and fails on a port that has several unless it names one.
      description:
        via:
          inline_on_create: true
          set:
            - method: PUT
              body: {floatingip: {description: "{value}", port_id: "{port_id}", fixed_ip_address: "{fixed_ip_address}"}}
      qos_policy_id:
        via:
          inline_on_create: true
          set:
            - method: PUT
              body: {floatingip: {qos_policy_id: "{value}", port_id: "{port_id}", fixed_ip_address: "{fixed_ip_address}"}}
      subnet_id: {filter: null}

  listener:
    advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/listener."}]
    attributes:
      load_balancer_ids: {items: null, access: read_only, ref: null}

  load_balancer:
    advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/load_balancer."}]
    status: {attribute: provisioning_status, ready: [ACTIVE], failed: [ERROR]}
    attributes:
      listener_ids: {items: null, access: read_only, ref: null}
      pool_ids: {items: null, access: read_only, ref: null}

  local_ip_association:
    operations: [create, delete, list]
    id: fixed_port_id
    attributes:
      id: {read: fixed_port_id}

  log: {unfiltered: [target_id]}

  loggable_resource:
    id: type
    attributes:
      id: {read: type}

  metering_label:
    operations: [create, read, delete, list]

  metering_label_rule:
    unfiltered: [project_id, remote_ip_prefix]
    operations: [create, read, delete, list]
    attributes:
      source_ip_prefix: {<<: *address, null_replaces: true}
      destination_ip_prefix: {<<: *address, null_replaces: true}
      remote_ip_prefix: {null_replaces: true}

  network:
    unfiltered: [ipv6_address_scope_id, pvlan]
    deletes_at_once: true
    bulk_create: true
    list_matches_read: true
    id_filter: repeated
    status: *up_or_down
    drop: [qinq]
    # ML2 refuses to change these, although the API definition allows it.
    create_only: [provider_network_type, provider_physical_network]
    attributes:
      is_vlan_qinq: {wire: qinq, aliases: [vlan_qinq], access: create_only}
      mtu: {default: null}
      provider_network_type: {clear: null}
      provider_physical_network: {clear: null}
      segments: {type: set, fields: {"provider:segmentation_id": {type: int}}}

  network_segment_range:
    unfiltered: [physical_network]
    attributes:
      available: {follows: [minimum, maximum]}

  network_ip_availability:
    id: network_id
    name: network_name
    attributes:
      id: {read: network_id}

  pool:
    advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/pool."}]
    attributes:
      health_monitor_ids: {access: read_only}
      listener_ids: {items: null, access: read_only, ref: null}
      load_balancer_ids: {items: null, access: read_only, ref: null}
      member_ids: {access: read_only}
      virtual_ip_id: {ref: null}

  pool_member:
    advice: [{status: 404, next_step: "Neutron no longer has load balancers. Use Octavia's type, load_balancer/member."}]

  port:
    deletes_at_once: true
    bulk_create: true
    list_matches_read: true
    id_filter: repeated
    unique: [network_id, mac_address]
    status: *up_or_down
    attributes:
      binding_vif_type: {follows: [binding_host_id, binding_profile, binding_vnic_type]}
      binding_vif_details: {follows: [binding_host_id, binding_profile, binding_vnic_type]}
      dns_assignment: {follows: [dns_domain, dns_name, fixed_ips]}
      allowed_address_pairs:
        type: set
        item_key: ip_address
        fields: {ip_address: *address, mac_address: {type: string, compare: [case]}}
      binding_host_id: {type: string, default: ""}
      extra_dhcp_opts:
        type: set
        fields: {opt_name: {type: string}, opt_value: {type: string}, ip_version: {type: int}}
        # The server merges options by name, and a null value removes one.
        via:
          inline_on_create: true
          add: {method: PUT, body: {port: {extra_dhcp_opts: "{items}"}}}
          remove:
            method: PUT
            body:
              port:
                extra_dhcp_opts: [{opt_name: "{item.opt_name}", ip_version: "{item.ip_version}", opt_value: null}]
      fixed_ips:
        keeps_duplicates: true
        type: set
        item_key: ip_address
        fields: {ip_address: *address, subnet_id: {type: string, ref: network/subnet}}
      hints: {type: object}
      # Yoga's list leaves out the subports' MAC addresses.
      trunk_details: {partly_in_list: true}

  port_binding:
    operations: [create, update, delete, list]
    id: host
    drop: [project_id]
    attributes:
      id: {read: host}
      host: {type: string, access: create_only}

  port_forwarding:
    unique: [protocol, external_port]
    attributes:
      external_port: {follows: [external_port_range]}
      internal_port: {follows: [internal_port_range]}
      floatingip_id: {aliases: [floating_ip_id], ref: network/ip}
      protocol: {type: string, compare: [case]}
      external_port_range: {type: string, follows: [external_port]}
      internal_port_range: {type: string, follows: [internal_port]}

  qos_policy:
    attributes:
      # Its tags are not under its own URL.
      tags: {via: {set: [{method: PUT, path: "/policies/{id}/tags", body: {tags: "{value}"}}]}}

  qos_bandwidth_limit_rule: {unique: [direction]}
  qos_minimum_bandwidth_rule: {unique: [direction]}
  qos_minimum_packet_rate_rule: {unique: [direction]}
  qos_packet_rate_limit_rule: {unique: [direction]}

  quota:
    path: /quotas/{project_id}
    form: singleton
    operations: [read, update, delete]
    id: null
    list_key: null
    drop: [id]
    never_returned: [check_limit]
    add:
      force: {type: bool, never_returned: true}
      trunks: {wire: trunk, type: int}
    attributes:
      project_id: {place: path, access: create_only, required: true}

  quota_default: &quota_view
    form: singleton
    id: null
    list_key: null
    drop: [id, project_id, check_limit]
    attributes:
      project: {aliases: [project_id], ref: identity/project}

  quota_details: *quota_view

  rbac_policy:
    updatable: [target_project_id]
    required: [object_id, object_type, action, target_project_id]
    unique: [object_type, object_id, action, target_project_id]

  router:
    unfiltered: [evpn_vni, flavor_id, is_distributed, is_ha]
    deletes_at_once: true
    list_matches_read: true
    id_filter: repeated
    status: *up_or_down
    drop: [enable_snat, service_type_id]
    attributes:
      external_gateway_info:
        type: object
        fields:
          network_id: {type: string, ref: network/network}
          enable_snat: {type: bool}
          qos_policy_id: {type: string, ref: network/qos_policy}
          external_fixed_ips:
            type: set
            fields: {ip_address: *address, subnet_id: {type: string, ref: network/subnet}}
      revision_number: {wire: null}
      routes: *routes

  l3_agent_router:
    attributes:
      revision_number: {wire: null}

  security_group:
    list_matches_read: true
    id_filter: repeated
    create_only: [project_id]
    read_only: [security_group_rules]
    advice:
      - status: 409
        message: Security Group * in use*
        next_step: >-
          Take it off the ports and servers that use it. If the group is being replaced, give it
          `lifecycle { create_before_destroy = true }`, so that they move to the new one first.
    add:
      delete_default_rules:
        description: The new group starts with no rules, so even outgoing traffic needs one.
        type: bool
        place: local
        default: false
        warning: >-
          `delete_default_rules` counts only when a group is created, so this group keeps the rules that it has.
          Add or delete them yourself, or use -replace.
        via:
          set: [{method: DELETE, path: "/security-group-rules/{item.id}", for_each: security_group_rules}]
    attributes:
      # In a list, each rule has null for this.
      security_group_rules: {type: set, fields: {belongs_to_default_sg: {type: bool, not_in_list: true}}}

  security_group_rule:
    list_matches_read: true
    id_filter: repeated
    bulk_create: true
    bulk_shares: [security_group_id, project_id]
    unique:
      - security_group_id
      - direction
      - ether_type
      - protocol
      - port_range_min
      - port_range_max
      - remote_ip_prefix
      - remote_group_id
      - remote_address_group_id
    equivalents: *rule_equivalents
    drop: [tags]
    required: [security_group_id, direction]
    attributes:
      direction: {type: string}
      ether_type: {type: string, default: IPv4, compare: [case], null_replaces: true}
      protocol: {<<: *protocol, null_replaces: true}
      remote_group_id: {type: string, ref: network/security_group, null_replaces: true}
      remote_ip_prefix: {<<: *address, null_replaces: true}
      port_range_min:
        null_replaces: true
        unset_if_imported: 0
        checks:
          - when: {port_range_min: [0], port_range_max: [0]}
            is_warning: true
            message: >-
              Ports 0 and 0 mean "all" to terraform-provider-openstack, but not to Neutron: a new ICMP rule would match only
              echo replies (type 0, code 0), and a TCP or UDP rule is refused. For all, leave both out. For echo replies,
              leave out `port_range_max`. A rule that was imported or moved stays as it is.
      port_range_max: {null_replaces: true, unset_if_imported: 0}
      remote_address_group_id: {null_replaces: true}

  security_groups_default_statefulness:
    drop: [revision_number]

  service_profile:
    unfiltered: [driver]
    belongs_to: nobody
    drop: [project_id]

  service_provider:
    id: name
    attributes:
      id: {read: name}

  sfc_flow_classifier:
    updatable: [name, description]
    attributes:
      name: {clear: ""}
      ethertype: {type: string, default: IPv4, compare: [case]}
      protocol: {<<: *protocol, null_replaces: true}
      source_ip_prefix: {<<: *address, null_replaces: true}
      destination_ip_prefix: {<<: *address, null_replaces: true}
      logical_source_port: {type: string, ref: network/port, null_replaces: true}
      logical_destination_port: {type: string, ref: network/port, null_replaces: true}
      l7_parameters: {type: object}
      source_port_range_min: {null_replaces: true}
      source_port_range_max: {null_replaces: true}
      destination_port_range_min: {null_replaces: true}
      destination_port_range_max: {null_replaces: true}

  sfc_port_chain:
    updatable: [name, description, port_pair_groups, flow_classifiers]
    required: [port_pair_groups]
    add:
      chain_id: {type: int, access: read_only}
    attributes:
      name: {clear: ""}
      port_pair_groups: {items: string, ref: network/sfc_port_pair_group}
      flow_classifiers: {type: set, items: string, ref: network/sfc_flow_classifier}
      chain_parameters: {type: object}

  sfc_port_pair:
    updatable: [name, description]
    required: [ingress, egress]
    attributes:
      name: {clear: ""}
      ingress: {type: string, ref: network/port}
      egress: {type: string, ref: network/port}
      service_function_parameters: {type: object}

  sfc_port_pair_group:
    updatable: [name, description, port_pairs]
    attributes:
      name: {clear: ""}
      port_pairs: {type: set, items: string, ref: network/sfc_port_pair}
      port_pair_group_parameters: {type: object}

  sfc_service_graph:
    updatable: [name, description]
    required: [port_chains]
    attributes:
      name: {clear: ""}
      port_chains: {type: object}

  subnet:
    bulk_create: true
    list_matches_read: true
    id_filter: repeated
    unique: [network_id, cidr]
    drop: [shared]
    attributes:
      allocation_pools: {type: set, fields: {start: *address, end: *address}}
      cidr: {compare: [ip, network]}
      dns_nameservers: {items: string, compare: [ip]}
      gateway_ip: {null_on_create: true}
      host_routes: *routes
      service_types: {type: set, items: string}
      use_default_subnet_pool: {filter: null}

  subnet_pool:
    attributes:
      prefixes: {compare: [ip, network]}

  tap_flow:
    attributes:
      source_port: {ref: network/port}

  tap_mirror:
    unfiltered: [remote_port_id]
    attributes:
      directions: {type: object}

  trunk:
    # Neutron does not delete a trunk that is down.
    before_delete:
      - method: PUT
        body: {trunk: {admin_state_up: true}}
        when: {is_admin_state_up: [false]}
        undo: {method: PUT, body: {trunk: {admin_state_up: false}}}
    status: {ready: [ACTIVE, DOWN, DEGRADED], failed: [ERROR]}
    unique: [port_id]
    attributes:
      sub_ports:
        type: set
        access: writable
        fields: {port_id: {type: string, ref: network/port}, segmentation_id: {type: int}}
        via:
          inline_on_create: true
          add: {method: PUT, path: "$path/{id}/add_subports", body: {sub_ports: "{items}"}}
          remove: {method: PUT, path: "$path/{id}/remove_subports", body: {sub_ports: [{port_id: "{item.port_id}"}]}}

  validate_topology:
    form: singleton
    operations: [read]
    drop: [id, project_id]
    attributes:
      dry_run: {wire: dry-run}
      project: {aliases: [project_id], ref: identity/project}

  vpn_endpoint_group:
    attributes:
      endpoints: {type: set, items: string}
      type: {filter: type}

  # `units`, `value`, `action`, `interval` and `timeout` are keys of `lifetime` and `dpd`.
  vpn_ike_policy:
    drop: [units, value]
    attributes:
      lifetime: *lifetime

  vpn_ipsec_policy:
    drop: [units, value, phase1_negotiation_mode]
    attributes:
      lifetime: *lifetime

  # A service stays PENDING_CREATE until it has a connection, and that until its peer answers: neither is waited for.
  vpn_ipsec_site_connection:
    drop: [action, interval, timeout]
    attributes:
      dpd: {type: object, fields: {interval: {type: int}, timeout: {type: int}}, refuses_null: true}
      ikepolicy_id: {ref: network/vpn_ike_policy}
      ipsecpolicy_id: {ref: network/vpn_ipsec_policy}
      local_ep_group_id: {ref: network/vpn_endpoint_group}
      peer_ep_group_id: {ref: network/vpn_endpoint_group}
      peer_address: {clear: null}
      psk: {clear: null}

  vpn_service: {unfiltered: [external_v4_ip, external_v6_ip, flavor_id, subnet_id]}

added_types:
  # The interface is a port, and has the port's id.
  router_interface:
    path: /routers/{router_id}/interfaces
    operations: [create, read, delete, list]
    key: port
    list_key: ports
    name: subnet_id
    unique: [port_id]
    create: {method: PUT, path: "/routers/{router_id}/add_router_interface", body: "{fields}", reply_id: port_id}
    read: {path: "/ports/{id}"}
    list: {path: /ports, query: {device_id: "{router_id}"}}
    delete:
      method: PUT
      path: /routers/{router_id}/remove_router_interface
      body: {subnet_id: "{subnet_id}", port_id: "{port_id}"}
    force_destroy:
      removes: the router's routes whose next hop is in the interface's subnet
      dependents:
        - type: network/router_route
          parents: {router_id: "{router_id}"}
          look_up: {cidr: {path: "/subnets/{subnet_id}", reply: subnet.cidr}}
          when: {nexthop: {within: "{cidr}"}}
    advice:
      - status: 409
        message: "*required by one or more routes*"
        next_step: Remove the routes through it, or apply `force_destroy = true` first.
    only_if:
      device_id: ["{router_id}"]
      device_owner:
        - network:router_interface
        - network:router_interface_distributed
        - network:ha_router_replicated_interface
    attributes:
      id: {access: read_only}
      router_id: &router {type: string, place: path, access: create_only, required: true, ref: network/router}
      subnet_id: {read: fixed_ips.0.subnet_id, type: string, ref: network/subnet}
      port_id: {read: id, type: string, ref: network/port}
      network_id: {type: string, access: read_only, ref: network/network}
      ip_address: {read: fixed_ips.0.ip_address, type: string, access: read_only}
      device_id: {type: string, access: read_only}
      device_owner: {type: string, access: read_only}
      project_id: {type: string, access: read_only, ref: identity/project}

  # One of a router's `routes`, which can wait for the interface that its next hop needs.
  router_route:
    path: /routers/{router_id}
    form: link
    operations: [create, delete, list]
    list_key: router.routes
    keys: [router_id, nexthop, destination]
    create:
      method: PUT
      path: /routers/{router_id}/add_extraroutes
      body: &one_route {router: {routes: [{destination: "{destination}", nexthop: "{nexthop}"}]}}
    delete: {method: PUT, path: "/routers/{router_id}/remove_extraroutes", body: *one_route}
    attributes:
      router_id: *router
      nexthop: {type: string, required: true, compare: [ip]}
      destination: {type: string, required: true, compare: [ip]}

  # Points a floating address that is managed elsewhere at a port.
  ip_association:
    path: /floatingips/{floatingip_id}
    aliases: [floating_ip_association]
    form: singleton
    operations: [read, update, delete]
    key: floatingip
    delete: {method: PUT, body: {floatingip: {port_id: null}}}
    attributes:
      floatingip_id: {aliases: [floating_ip_id], type: string, place: path, access: create_only, required: true, ref: network/ip}
      port_id: {type: string, required: true, ref: network/port}
      fixed_ip_address: {<<: *address, needs: [port_id]}
      floating_ip_address: {type: string, access: read_only}
