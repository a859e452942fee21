typed_name: polystack_network_port
description: A network interface, with its addresses and security groups.
verified: true
path: /ports
key: port
list_key: ports
list_matches_read: true
id_filter: repeated
bulk_create: true
unique: [network_id, mac_address]
# Without an agent or a bound device, DOWN is as ready as an object gets.
status: {ready: [ACTIVE, DOWN, N/A], failed: [ERROR], on_delete: gone}
use: [description, project, tags, timestamps, revision]
hooks: [attached_port, port_addresses]
known_on_create:
  - allowed_address_pairs
  - binding_host_id
  - binding_profile
  - binding_vnic_type
  - description
  - device_id
  - device_owner
  - device_profile
  - dns_domain
  - dns_name
  - extra_dhcp_opts
  - hardware_offload_type
  - hints
  - is_admin_state_up
  - name
  - numa_affinity_policy
  - project_id
  - qos_policy_id
  - tags
  - trusted
removal:
  - when: {device_owner: "compute:*"}
    next_step: It belongs to the server {device_id}. Delete that server, or change its networks or groups and apply that first. To replace this object, give it `create_before_destroy`.
  - when: {device_owner: ["network:router_interface*", "network:ha_router_replicated_interface"]}
    next_step: It is an interface of the router {device_id}. Remove it with `openstack router remove port {device_id} {id}`.
  - when: {device_owner: "network:router_gateway"}
    next_step: It is the gateway of the router {device_id}. Remove it with `openstack router unset --external-gateway {device_id}`.
  - when: {device_owner: "network:floatingip"}
    next_step: It holds a floating address. Delete that with `openstack floating ip delete {device_id}`.
  - when: {device_id: "lb-*"}
    next_step: It holds the address of the load balancer {device_id}, and goes with it.
  - when: {name: "octavia-lb-*"}
    next_step: It belongs to the load balancer that its name ends with, and goes with it.
  - when: {device_owner: {not: ""}}
    next_step: It belongs to {device_owner} {device_id}. Delete that through its own service.
  - next_step: No device uses it. Delete it with `openstack port delete {id}`.
uses_quota: [{of: network/quota_details, name: ports}]
attributes:
  id: {type: string, access: read_only, description: The port's id.}
  allowed_address_pairs:
    type: set
    item_key: ip_address
    starts_empty: true
    if_imported: {warn: []}
    description: Further addresses that it may send from, such as a shared virtual one.
    fields:
      ip_address: {type: string, compare: [ip], required: true, description: An address or a prefix.}
      mac_address: {type: string, compare: [case], format: mac, description: "Unset, the port's own."}
  # Nova writes this and the device when it attaches the port, so none of them is `starts_empty`.
  binding_host_id:
    wire: binding:host_id
    type: string
    default: ""
    clear: ""
    filter: binding:host_id
    description: The host that it is bound to.
  binding_profile:
    wire: "binding:profile"
    type: map
    starts_empty: true
    description: Settings for the driver that binds it.
  binding_vif_details:
    wire: binding:vif_details
    type: map
    access: read_only
    follows: [binding_host_id, binding_profile, binding_vnic_type]
    description: What the driver tells the hypervisor about plugging it.
  binding_vif_type:
    wire: binding:vif_type
    type: string
    access: read_only
    filter: binding:vif_type
    follows: [binding_host_id, binding_profile, binding_vnic_type]
    description: How it is plugged, such as `ovs`. It is `unbound` until then.
  binding_vnic_type:
    wire: binding:vnic_type
    type: string
    default: normal
    clear: normal
    filter: binding:vnic_type
    values:
      - accelerator-direct
      - accelerator-direct-physical
      - baremetal
      - direct
      - direct-physical
      - macvtap
      - normal
      - remote-managed
      - smart-nic
      - vdpa
      - virtio-forwarder
    description: The kind of interface, such as `direct` for SR-IOV.
  data_plane_status: {type: string, access: update_only, values: [ACTIVE, DOWN], noise: true}
  device_id:
    type: string
    default: ""
    clear: ""
    filter: device_id
    max_length: 255
    description: The server or router that uses it.
  device_owner:
    type: string
    default: ""
    clear: ""
    filter: device_owner
    max_length: 255
    description: What kind of device uses it, such as `compute:nova`.
  device_profile:
    type: string
    access: create_only
    max_length: 255
    description: The name of a Cyborg device profile.
  dns_assignment:
    type: list
    access: read_only
    follows: [dns_domain, dns_name, fixed_ips]
    description: The names that its addresses have.
    fields:
      hostname: {type: string, description: The host name.}
      ip_address: {type: string, description: The address that has the name.}
      fqdn: {type: string, description: The full name.}
  dns_domain:
    type: string
    default: ""
    clear: ""
    compare: [case]
    starts_empty: true
    description: The zone to publish it in, if not the network's.
  dns_name: {type: string, default: "", clear: "", compare: [case], starts_empty: true, description: Its host name.}
  extra_dhcp_opts:
    type: set
    starts_empty: true
    description: DHCP options for it alone.
    fields:
      opt_name: {type: string, required: true, description: The option's name or number.}
      opt_value: {type: string, misspellings: [value], description: The option's value.}
      ip_version: {type: int, values: [4, 6], description: Whether it is for DHCP or DHCPv6.}
    # The server merges options by name, and a null value removes one.
    via:
      inline_on_create: true
      add: {method: PUT, body: {port: {extra_dhcp_opts: "{items}"}}}
      remove:
        method: PUT
        body:
          port: {extra_dhcp_opts: [{opt_name: "{item.opt_name}", ip_version: "{item.ip_version}", opt_value: null}]}
  fixed_ips:
    type: set
    item_key: ip_address
    keeps_duplicates: true
    added_by_server: {ip_address: ["*ff:fe*"]}
    when_removed: stays
    description: Its addresses. Unset, Neutron chooses.
    fields:
      ip_address:
        type: string
        compare: [ip]
        format: address
        misspellings: [fixed_ip]
        description: The address. Unset, a free one is taken.
        checks:
          - with: {subnet: {type: network/subnet, where: {network_id: "{network_id}"}}}
            when: {ip_address: {no_host_in: "{subnet.cidr}"}}
            message: No subnet of the port's network holds {ip_address} as a host's address. It has {subnet.cidr}, for one.
      subnet_id:
        type: string
        ref: network/subnet
        misspellings: [subnet]
        description: The subnet to take it from.
        checks:
          - with: &subnet {subnet: {type: network/subnet, where: {id: "{subnet_id}"}}}
            when: {network_id: {not: "{subnet.network_id}"}}
            message: This subnet is on the network {subnet.network_id}, and the port on {network_id}.
          - with: *subnet
            when: {ip_address: {no_host_in: "{subnet.cidr}"}}
            message: This subnet is {subnet.cidr}, which does not hold {ip_address} as a host's address.
  hardware_offload_type:
    type: string
    access: create_only
    values: [switchdev]
    only_values: true
    description: The kind of hardware offload.
  ip_allocation: {type: string, access: read_only, noise: true}
  is_admin_state_up:
    wire: admin_state_up
    type: bool
    default: true
    clear: true
    filter: admin_state_up
    refuses_null: true
    description: Set `false` to take it out of service.
  is_port_security_enabled:
    wire: port_security_enabled
    type: bool
    filter: port_security_enabled
    refuses_null: true
    when_removed: {read: {path: "/networks/{network_id}", reply: network.port_security_enabled}}
    if_imported: {warn: [false]}
    description: Whether security groups and spoofing protection apply.
  mac_address:
    type: string
    compare: [case]
    filter: mac_address
    format: mac
    when_removed: stays
    description: Its MAC address. Unset, one is made up.
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    max_length: 255
    description: The port's name.
  network_id:
    type: string
    access: create_only
    required: true
    filter: network_id
    ref: network/network
    description: The network that it is on.
  numa_affinity_policy:
    type: string
    values: [legacy, preferred, required, socket]
    starts_empty: true
    description: How near to the server's NUMA node its device must be.
  propagate_uplink_status:
    type: bool
    default: true
    clear: true
    refuses_null: true
    description: Let an SR-IOV function follow its physical link's state.
  pvlan_type: {type: string, values: [community, isolated, promiscuous], noise: true}
  pvlan_community: {type: string, noise: true}
  qos_network_policy_id: {type: string, access: read_only, noise: true}
  qos_policy_id: {type: string, ref: network/qos_policy, starts_empty: true, description: The QoS policy that applies.}
  resource_request: {type: map, access: read_only, noise: true}
  security_group_ids:
    wire: security_groups
    type: set
    items: string
    ref: network/security_group
    follows: [is_port_security_enabled]
    when_removed:
      read:
        when: {is_port_security_enabled: [true]}
        path: /security-groups
        query: {name: default, project_id: "{project_id}", fields: id}
        reply: security_groups.0.id
    description: Its security groups. Unset, the project's default one.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The port's status, such as `ACTIVE`, `DOWN` or `ERROR`.
  # Yoga's list leaves out the subports' MAC addresses.
  trunk_details: {type: map, access: read_only, partly_in_list: true, noise: true}
  trusted: {type: bool, refuses_null: true, description: Give an SR-IOV function privileged operations.}
  hints:
    type: object
    starts_empty: true
    description: Tuning for the backend.
    fields:
      openvswitch:
        type: object
        description: Hints for Open vSwitch.
        fields:
          other_config:
            type: object
            description: Settings for the interface's `other_config`.
            fields:
              tx-steering:
                type: string
                values: [thread, hash]
                argument: tx_steering
                description: How packets are spread over the transmit queues.
export:
  queries: [{project_id: "{current_project_id}"}]
  skip:
    - {if: {device_owner: "network:*"}, why: "it serves DHCP, a router or a floating address"}
    - {if: {device_owner: [octavia*, "neutron:LOADBALANCER*"]}, why: it belongs to a load balancer}
    - {if: {device_owner: "manila:*"}, why: it belongs to a share server}
    - {if: {device_owner: "compute:*", name: ""}, why: made with its server}
  omit:
    - if: {device_owner: ["compute:*", "trunk:*", "baremetal:*"]}
      attributes: [device_id, device_owner, binding_host_id, binding_profile, dns_name]
  usual: {mac_address: "fa:16:3e:*", is_port_security_enabled: true}
  keep_empty: [fixed_ips, security_group_ids]
  chosen_address: {attribute: fixed_ips, field: ip_address, subnet: subnet_id}
go:
  openstack_networking_port_v2:
    timeouts: [create, delete]
    hook: port
    required: [network_id]
    optional:
      - name
      - description
      - security_group_ids: {unread: true}
      - no_security_groups: {to: security_group_ids, when_true: [], unread: true}
      - fixed_ip: {to: fixed_ips, unread: true, optional: [subnet_id, ip_address]}
      - no_fixed_ip: {to: fixed_ips, when_true: [], unread: true}
      - allowed_address_pairs: &go_pairs {type: set, required: [ip_address], optional: [mac_address]}
      - extra_dhcp_option:
          to: extra_dhcp_opts
          type: set
          required: [name: opt_name, value: opt_value]
          optional: [ip_version: {default: 4}]
      - value_specs
      - tags: {all: all_tags}
    computed:
      - admin_state_up
      - mac_address
      - tenant_id
      - device_owner
      - device_id
      - port_security_enabled
      - dns_name
      - qos_policy_id
      - binding: &go_binding
          to: .
          max: 1
          optional: [profile: {to: binding_profile, json: true}, vnic_type: {to: binding_vnic_type, default: normal}]
          computed: [host_id: binding_host_id]
          read_only: [vif_details: {to: binding_vif_details, type: map}, vif_type: binding_vif_type]
    read_only:
      - all_fixed_ips: fixed_ips.*.ip_address
      - all_security_group_ids: security_group_ids
      - dns_assignment: {items: map}
  openstack_networking_port_secgroup_associate_v2:
    is_part: true
    hook: port_groups
    required: [port_id: {to: id, replaces: true}, security_group_ids: {all: all_security_group_ids, keeps_zero: true}]
    optional: [enforce: {type: bool, default: false, by_hook: true, description: Take all other groups off the port.}]
    refused: here it is the `security_group_ids` of the port
    import: network/port/{port_id}
  data.openstack_networking_port_v2:
    hook: port
    optional:
      - port_id: id
      - name
      - description
      - admin_state_up
      - network_id
      - tenant_id
      - project_id
      - device_owner
      - mac_address
      - device_id
      - fixed_ip: {to: fixed_ips, type: string, matches: element}
      - status
      - security_group_ids: {all: all_security_group_ids}
      - tags: {all: all_tags}
      - dns_name
    read_only:
      - allowed_address_pairs: *go_pairs
      - all_fixed_ips: fixed_ips.*.ip_address
      - extra_dhcp_option: {to: extra_dhcp_opts, read_only: [name: opt_name, value: opt_value, ip_version]}
      - binding: *go_binding
      - dns_assignment: {items: map}
  data.openstack_networking_port_ids_v2:
    lists: ids
    optional:
      - name
      - description
      - admin_state_up
      - network_id
      - tenant_id
      - project_id
      - device_owner
      - mac_address
      - device_id
      - fixed_ip: {to: fixed_ips, type: string, matches: element}
      - status
      - security_group_ids
      - tags
      - dns_name
      - sort_key
      - sort_direction
law_exceptions:
  removed:
    Neutron picks it, and a new one would cut off what uses the port: [fixed_ips, mac_address]
