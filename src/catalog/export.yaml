# What `export` lists, and what it leaves out. Templates see the object's attributes,
# `current_project_id` and `current_user_id`. Conditions are those of a type's `only_if`.
#
#   on_request   exported only when --type names it, like a type that is not here
#   parents      values for the URL's parameters. Any other is each exported object that it refers to.
#   queries      the list is made once with each of these
#   owner        the attribute that holds the project (default project_id)
#   part_of      the attribute that refers to an object whose owner owns this one too. `skip` sees it as `whole`.
#   skip         {if, why}: objects that the cloud or another object owns. `equals` is an `if` without wildcards.
#                With `in_every_project`, references to such an object look it up by name.
#   omit         {if, attributes}: attributes that the cloud or another object sets. They may be dotted paths.
#   usual        values that the cloud chooses, besides an attribute's `default`. Keys may be dotted paths.
#   flags        attributes that no read shows, each true if one of its conditions holds. `whole` has them too.
#   prefix       an attribute with a prefix, which gives `{prefix.gateway}`, `{prefix.start}` and `{prefix.end}`
#   keep_empty   attributes for which no value is not the default
#   names        attributes that refer to objects of this type by name
#   label        the attributes to name the resource after (default: its name, or else the required ones)
#   unreadable   what a new object would need and no read shows
#   chosen_address   {attribute, field, subnet}: an IP address that the cloud picks unless one is asked for
#   takes_address    attributes whose IP addresses become references to the objects that have them
#   after        {type, sharing}: objects that must exist first, if their attribute `sharing` refers to
#                something that this one uses
#   as_cluster_template   written as polystack_coe_cluster_template
#   as_server    gets its ports, root volume and server group, which no read of it shows

# A map's key is taken for a secret's if, without its separators, it holds one of these fragments,
secret_fragments:
  [password, passwd, pwd, adminpass, passphrase, secret, token, credential, connectionstring,
   accesskey, apikey, authkey, clientkey, encryptionkey, masterkey, privatekey, privkey, sharedkey, signingkey]
# or if one of its words is among these.
secret_words: [pass, pw, psk, creds]

# Objects that make and manage others: `id` of each of their `parts` names one.
claims:
  - owner: orchestration/stack
    parts: orchestration/resource
    parents: {stack_name: '{name}', stack_id: '{id}'}
    query: {nested_depth: 100} # Heat lowers it to its own limit
    id: physical_resource_id

types:
  block_storage/backup: {usual: {availability_zone: nova}, omit: [{attributes: [container]}]}
  block_storage/quota_set: &quota {on_request: true, parents: {project_id: '{current_project_id}'}}
  block_storage/snapshot: {}
  block_storage/volume:
    usual: {availability_zone: nova, volume_type: __DEFAULT__, is_bootable: false, metadata.attached_mode: '*', metadata.readonly: 'False'}
    omit:
      - {if: {snapshot_id: '*'}, attributes: [image_id]}
      - {if: {source_volume_id: '*'}, attributes: [image_id]}

  compute/keypair: {usual: {user_id: '{current_user_id}'}}
  compute/quota_set: *quota
  compute/server:
    usual: {availability_zone: nova, hostname: '{name}', description: '{name}', security_groups: [[{name: default}]]}
    names: {security_groups: network/security_group}
    unreadable: [networks, block_device_mapping, user_data]
    after: [{type: network/subnet, sharing: network_id}]
    as_server: true
  compute/server_group: {}
  compute/volume_attachment:
    skip: [{if: {device: [/dev/vda, /dev/sda, /dev/xvda]}, why: a server's root disk cannot be detached}]
    omit: [{attributes: [device]}]
    label: [server_id, volume_id]

  container_infrastructure_management/cluster: {omit: [{attributes: [discovery_url]}], usual: {create_timeout: 60}}
  container_infrastructure_management/cluster_template: {as_cluster_template: true}
  container_infrastructure_management/node_group:
    skip: [{if: {is_default: true}, why: made with its cluster}]

  dns/quota: *quota
  dns/recordset:
    skip:
      - {if: {type: SOA}, why: made with its zone}
      - {if: {type: NS, name: '{zone_name}'}, why: made with its zone}
    label: [name, type]
    takes_address: [records]
  dns/zone: {usual: {ttl: 3600}}

  identity/application_credential: &of_user {on_request: true, parents: {user_id: '{current_user_id}'}}
  identity/ec2_credential: *of_user
  identity/role_assignment:
    on_request: true
    queries: [{scope.project.id: '{current_project_id}'}]
    skip: [{if: {'scope.OS-INHERIT:inherited_to': '*'}, why: it applies to the projects below this one}]
    label: [user_id, group_id, role_id]

  image/image:
    owner: owner
    queries: [{}, {os_hidden: 'true'}]
    unreadable: [filename]

  key_manager/secret: {skip: [{why: it is a secret}]}

  load_balancer/health_monitor:
    queries: &in_project [{project_id: '{current_project_id}'}]
    usual: {max_retries_down: 3, http_method: GET, url_path: /, expected_codes: '200', http_version: 1.0}
    label: [name, pool_id]
  load_balancer/l7_policy: {queries: *in_project}
  load_balancer/l7_rule: {}
  load_balancer/listener:
    queries: *in_project
    usual:
      timeout_client_data: 50000
      timeout_member_connect: 5000
      timeout_member_data: 50000
      timeout_tcp_inspect: 0
      is_hsts_include_subdomains: false
      is_hsts_preload: false
  load_balancer/load_balancer:
    queries: *in_project
    omit: [{attributes: [vip_port_id]}, {if: {vip_subnet_id: '*'}, attributes: [vip_network_id]}]
    usual: {provider: [amphora, octavia]}
    chosen_address: {attribute: vip_address, subnet: vip_subnet_id}
  load_balancer/member: {takes_address: [address]}
  # The listener names its pool, and the two cannot both refer to each other.
  load_balancer/pool: {queries: *in_project, omit: [{attributes: [listener_id]}]}
  load_balancer/quota: *quota

  network/address_group: {}
  network/address_scope: {}
  network/conntrack_helper: {}
  network/firewall_group:
    skip: [{if: {name: default}, <<: &made_by_cloud {why: the cloud makes it for every project, in_every_project: true}}]
  network/firewall_policy: {skip: [{if: {name: [default ingress, default egress]}, <<: *made_by_cloud}]}
  network/firewall_rule: {skip: [{if: {name: [default ingress ipv*, default egress ipv*]}, <<: *made_by_cloud}]}
  network/ip:
    queries: *in_project
    usual: {distributed: false}
    chosen_address: {attribute: floating_ip_address}
    takes_address: [fixed_ip_address]
    after: &routed [{type: network/router_interface, sharing: subnet_id}]
  network/network:
    usual: {mtu: [1500, 1458, 1450, 1442], is_vlan_qinq: false, is_vlan_transparent: false}
    omit:
      - if: {provider_network_type: [vxlan, geneve, gre]}
        attributes: [provider_network_type, provider_segmentation_id]
  network/port:
    queries: *in_project
    skip:
      - {if: {device_owner: 'network:*'}, why: 'it serves DHCP, a router or a floating address'}
      - {if: {device_owner: ['octavia*', 'neutron:LOADBALANCER*']}, why: it belongs to a load balancer}
      - {if: {device_owner: 'manila:*'}, why: it belongs to a share server}
      - {if: {device_owner: 'compute:*', name: ''}, why: made with its server}
    omit:
      - if: {device_owner: ['compute:*', 'trunk:*', 'baremetal:*']}
        attributes: [device_id, device_owner, binding_host_id, binding_profile, dns_name]
    usual: {mac_address: 'fa:16:3e:*', is_port_security_enabled: true}
    keep_empty: [fixed_ips, security_group_ids]
    chosen_address: {attribute: fixed_ips, field: ip_address, subnet: subnet_id}
  network/port_forwarding:
    omit:
      - {if: {external_port: '*', internal_port: '*'}, attributes: [external_port_range, internal_port_range]}
    label: [floatingip_id, protocol, external_port]
    takes_address: [internal_ip_address]
    after: *routed
  network/qos_bandwidth_limit_rule: {label: [qos_policy_id, direction], usual: {max_burst_kbps: 0}}
  network/qos_dscp_marking_rule: {label: [qos_policy_id]}
  network/qos_minimum_bandwidth_rule: &plain_qos_rule {label: [qos_policy_id, direction]}
  network/qos_minimum_packet_rate_rule: *plain_qos_rule
  network/qos_packet_rate_limit_rule: *plain_qos_rule
  network/qos_policy: {}
  network/quota: *quota
  network/rbac_policy:
    skip: [{equals: {target_project_id: '*'}, why: it stands for its object's is_shared or is_router_external}]
    label: [object_id, action]
  network/router:
    queries: *in_project
    omit: [{attributes: [external_gateway_info.external_fixed_ips]}]
    usual:
      external_gateway_info.enable_snat: true
      is_distributed: false
      is_ha: false
      enable_ndp_proxy: false
      enable_default_route_bfd: false
      enable_default_route_ecmp: false
  network/router_interface: {omit: [{attributes: [port_id]}], label: [router_id, subnet_id]}
  network/security_group:
    queries: *in_project
    skip: [{if: {name: default}, <<: *made_by_cloud}]
    flags:
      delete_default_rules:
        - name: {not: default}
          security_group_rules: {not: {has: {ethertype: IPv4, <<: &all_egress {direction: egress, protocol: null, remote_ip_prefix: null, remote_group_id: null, remote_address_group_id: null}}}}
        - name: {not: default}
          security_group_rules: {not: {has: {ethertype: IPv6, <<: *all_egress}}}
  network/security_group_rule:
    queries: *in_project
    part_of: security_group_id
    skip:
      - if: {direction: egress, protocol: [null], remote_ip_prefix: [null], remote_group_id: [null], remote_address_group_id: [null], whole.delete_default_rules: [null]}
        why: &default_rule a default rule of its group
      - if: {whole.name: default, direction: ingress, protocol: [null], remote_group_id: '{security_group_id}'}
        why: *default_rule
    label: [security_group_id, direction, protocol, port_range_min]
  network/subnet:
    prefix: cidr
    usual:
      gateway_ip: '{prefix.gateway}'
      allocation_pools: [[{start: '{prefix.start}', end: '{prefix.end}'}]]
    keep_empty: [gateway_ip]
  network/subnet_pool: {}
  network/trunk: {}
  network/vpn_endpoint_group: {}
  network/vpn_ike_policy: &vpn_policy {usual: {lifetime: {units: seconds, value: 3600}}}
  network/vpn_ipsec_policy: *vpn_policy
  network/vpn_ipsec_site_connection: {}
  network/vpn_service: {after: *routed}

  object_store/container: {usual: {storage_policy: Policy-0}}
  object_store/object: {on_request: true, unreadable: [data]}

  orchestration/stack: {skip: [{why: its template cannot be read back}]}

  shared_file_system/share: {usual: {availability_zone: nova}}
  shared_file_system/share_network: {}
  shared_file_system/share_snapshot: {}
