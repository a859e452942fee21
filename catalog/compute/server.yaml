typed_name: polystack_compute_server
description: A virtual machine.
verified: true
path: /servers
key: server
list_key: servers
# From 2.93, a server that boots from a volume can be rebuilt. From 2.98, `image` has its properties.
microversion: {preferred: "2.100"}
create: {defaults: {networks: auto}, since: "2.37", before: {}}
list: {path: /servers/detail}
list_matches_read: true
status:
  ready: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED*, RESCUE, VERIFY_RESIZE]
  failed: [ERROR]
  gone: [DELETED, SOFT_DELETED]
  reason: fault.message
  task: task_state
  unreachable: [UNKNOWN] # its cell is down
  on_delete: busy
timeout_minutes: 30
queue_under: [id]
hooks: [server_disks, server_interfaces]
before_delete:
  - path: /servers/{id}/action
    body: {unlock: null}
    when: {is_forced: [true], is_locked: [true]}
    undo: {path: "/servers/{id}/action", body: {lock: null}}
  - path: /servers/{id}/action
    body: {os-stop: null}
    when: {stop_before_destroy: [true], status: [ACTIVE]}
    until: {task_state: [null]}
    expect: {status: [SHUTOFF]}
    undo: {path: "/servers/{id}/action", body: {os-start: null}}
force_destroy:
  removes: its lock, and the copy that a cloud with soft delete keeps for a while, along with its ports
  call: {method: POST, path: "/servers/{id}/action", body: {forceDelete: null}}
known_on_create: [access_ipv4, access_ipv6, description, fault, is_locked, key_name, project_id, server_groups, tags]
uses_quota:
  - {of: compute/limits, name: instances}
  - {of: compute/limits, name: cores, from: flavor_id, amount: vcpus}
  - {of: compute/limits, name: ram, from: flavor_id, amount: ram}
  - {of: network/quota_details, name: ports, for_each: networks, when: {item.port: null}}
  - of: block_storage/limits
    name: volumes
    for_each: block_device_mapping
    when: {item.destination_type: volume, item.source_type: [image, snapshot, blank]}
  - of: block_storage/limits
    name: gigabytes
    for_each: block_device_mapping
    amount: item.volume_size
    when: {item.destination_type: volume, item.source_type: [image, snapshot, blank]}
advice:
  - status: 400
    message: "*requires a subnet in order to boot instances on*"
    retry_seconds: 30
    next_step: Give the network a subnet. If this run makes one, name it in `depends_on`.
  - status: 409
    message: "*Multiple possible networks found*"
    next_step: Give the server a network or a port.
  - status: 403
    message: "*interface on external network*"
    next_step: Use a network of your own, and reach the server by a floating IP.
attributes:
  id: {type: string, access: read_only, description: The server's id.}
  links: {access: read_only, noise: true}
  access_ipv4:
    wire: accessIPv4
    type: string
    compare: [ip, empty]
    filter: access_ip_v4
    refuses_null: true
    format: address
    description: An IPv4 address to note for reaching it. Nova does nothing with it.
  access_ipv6:
    wire: accessIPv6
    type: string
    compare: [ip, empty]
    filter: access_ip_v6
    refuses_null: true
    format: address
    description: An IPv6 address to note for reaching it. Nova does nothing with it.
  addresses:
    type: map
    items: list
    access: read_only
    follows: [networks]
    description: Its fixed and floating addresses, by network name.
    fields:
      addr: {type: string, description: The IP address.}
      version: {type: int, description: "The IP version, 4 or 6."}
      OS-EXT-IPS:type: {type: string, argument: type, description: Either `fixed` or `floating`.}
      OS-EXT-IPS-MAC:mac_addr: {type: string, argument: mac_addr, description: The MAC address of its interface.}
  admin_password:
    wire: adminPass
    type: string
    never_returned: true
    secret: true
    shown_once: true
    description: The password of its administrator account.
    via: {inline_on_create: true, set: [{path: "/servers/{id}/action", body: {changePassword: {adminPass: "{value}"}}}]}
  attached_volumes:
    wire: os-extended-volumes:volumes_attached
    aliases: [volumes]
    type: list
    access: read_only
    is_witness: true
    follows: [block_device_mapping]
    description: The volumes that are attached.
    fields:
      id: {type: string, description: The volume's id.}
      delete_on_termination: {type: bool, description: Whether the volume is deleted with the server.}
  availability_zone:
    wire: OS-EXT-AZ:availability_zone
    create_wire: availability_zone
    type: string
    access: create_only
    filter: availability_zone
    must_exist: [{type: compute/availability_zone, when: {availability_zone: {not: "*:*"}}}]
    compare: [up_to_colon]
    description: The availability zone to start it in. Unset, Nova chooses.
  block_device_mapping:
    wire: block_device_mapping_v2
    type: list
    access: create_only
    never_returned: true
    description: Disks that it starts with, such as a volume to boot from. They can grow in place, and `delete_on_termination` can change.
    fields:
      tag:
        since: "2.42"
        type: string
        never_returned: true
        max_length: 60
        description: A label that the guest finds in its metadata.
      volume_type:
        since: "2.67"
        type: string
        never_returned: true
        must_exist: [{type: block_storage/type}]
        takes_name: true
        description: The name or id of a new volume's type.
        checks:
          - {when: {source_type: volume}, message: It is only for a new volume.}
          - {when: {destination_type: local}, message: It is only for a new volume.}
      uuid:
        type: string
        never_returned: true
        must_exist:
          - {type: image/image, when: {source_type: image}}
          - {type: block_storage/volume, when: {source_type: volume}}
          - {type: block_storage/snapshot, when: {source_type: snapshot}}
        description: The id of the image, volume or snapshot.
        checks:
          - when: {uuid: null, source_type: [image, volume, snapshot], no_device: [null, false]}
            message: Give the id of the {source_type}.
          - {when: {source_type: blank}, message: A blank disk is made from nothing. Leave this out.}
      source_type:
        type: string
        values: [image, volume, snapshot, blank]
        never_returned: true
        only_values: true
        description: What the disk is made from.
        checks:
          - when: {source_type: null, no_device: [null, false]}
            message: Write `image`, `volume`, `snapshot` or `blank`.
      destination_type:
        type: string
        values: [volume, local]
        never_returned: true
        only_values: true
        description: Whether it is a Cinder volume or a disk of the host.
      boot_index: {type: int, never_returned: true, description: "0 for the disk to boot from, -1 for others."}
      volume_size:
        type: int
        never_returned: true
        range: [1, null]
        description: The size in GiB. A larger one extends the volume in place.
        checks:
          - when: {volume_size: null, source_type: [image, blank], destination_type: volume}
            message: A new volume needs a size.
          - with: {source: {type: image/image, where: {id: "{uuid}"}}}
            when: {source_type: image, destination_type: volume, volume_size: {below: "{source.min_disk}"}}
            message: The image needs {source.min_disk} GiB. Write at least that.
      delete_on_termination:
        type: bool
        never_returned: true
        default: false
        description: Delete the volume along with the server. It changes in place from microversion 2.85.
      device_name: {type: string, never_returned: true, description: "The device to ask for, such as `/dev/vdb`."}
      device_type: {type: string, never_returned: true, default: disk, description: Such as `disk` or `cdrom`.}
      disk_bus: {type: string, never_returned: true, description: Such as `virtio` or `scsi`.}
      guest_format:
        type: string
        never_returned: true
        description: The file system of a blank local disk, or `swap`.
      no_device: {type: bool, never_returned: true, description: Leave out a device that the image asks for.}
  config_drive:
    aliases: [has_config_drive]
    type: bool
    access: create_only
    default: false
    synonyms: [[false, ""]]
    description: Also give the guest its metadata and user data on a small disk.
  compute_host:
    wire: OS-EXT-SRV-ATTR:host
    type: string
    access: read_only
    follows: [desired_status, flavor_id, image_id]
    description: The host that runs it. Only administrators see it.
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  description:
    type: string
    since: "2.19"
    starts_empty: true
    max_length: 255
    description: A description in your own words.
  disk_config:
    wire: OS-DCF:diskConfig
    type: string
    default: MANUAL
    clear: MANUAL
    compare: [case]
    values: [AUTO, MANUAL]
    description: Whether the root partition is grown to fill the disk.
  flavor_id:
    wire: flavorRef
    type: string
    required: true
    filter: flavor
    ref: compute/flavor
    refuses_null: true
    name_argument: flavor_name
    warning: A resize shuts the server down and restarts it, perhaps on another host. It keeps its disks and addresses.
    description: Its size. A change resizes it, with a restart.
    via:
      inline_on_create: true
      # Later microversions show a copy of the flavor without its id.
      get: {microversion: "2.46", reply: server.flavor.id}
      changes_with: flavor
      set:
        - path: /servers/{id}/action
          # A resize that does not repeat the disk configuration resets it.
          body: {resize: {flavorRef: "{value}", "OS-DCF:diskConfig": "{disk_config}"}}
          until: {task_state: [null]}
          expect: {flavor_id: ["{value}"]}
        - path: /servers/{id}/action
          body: {confirmResize: null}
          when: {status: [VERIFY_RESIZE]}
          until: {status: [ACTIVE, SHUTOFF]}
          expect: {flavor_id: ["{value}"]}
  flavor:
    type: object
    access: read_only
    follows: [flavor_id]
    description: The size that it has.
    fields:
      id: {type: string, description: The flavor's id. Only clouds below microversion 2.47 show it.}
      original_name: {type: string, description: The flavor's name.}
      vcpus: {type: int, description: The number of virtual CPUs.}
      ram: {type: int, description: Memory in MiB.}
      disk: {type: int, description: The root disk in GiB.}
      ephemeral: {type: int, description: "The second, local disk in GiB."}
      swap: {type: int, description: Swap space in MiB.}
      extra_specs: {type: map, items: string, description: The flavor's settings for the scheduler and the hypervisor.}
  host_id: {wire: hostId, type: string, access: read_only, follows: [desired_status, flavor_id, image_id], noise: true}
  fault:
    type: object
    access: read_only
    omits_empty: true
    repeats_input: true
    description: Why it failed.
    fields:
      code: {type: int, description: An HTTP status for the failure.}
      created: {type: string, description: When it failed.}
      message: {type: string, description: What went wrong.}
      details: {type: string, description: "A stack trace, which is mostly shown only to administrators."}
  host:
    type: string
    access: create_only
    never_returned: true
    since: "2.74"
    max_length: 255
    description: The compute host to start it on, for administrators.
  host_status: {type: string, access: read_only, follows: ["*"], noise: true}
  hostname:
    read: OS-EXT-SRV-ATTR:hostname
    type: string
    since: "2.90"
    max_length: 255
    when_removed: stays
    description: The host name in its metadata. Unset, it is made from the name.
  hypervisor_hostname:
    wire: OS-EXT-SRV-ATTR:hypervisor_hostname
    type: string
    access: read_only
    follows: [desired_status, flavor_id, image_id]
    noise: true
  image_id:
    wire: imageRef
    read: image.id
    type: string
    access: create_only
    compare: [empty]
    filter: image
    ref: image/image
    refuses_null: true
    updatable_if: rebuild_on_image_change
    warning: The server is rebuilt from the new image, which wipes its root disk. The plan shows an update, so `prevent_destroy` does not stop it.
    name_argument: image_name
    description: The image to boot from. Leave it out to boot from a volume.
    checks:
      - when: {image_id: null, block_device_mapping: [null, {each: {boot_index: [null, {above: 0}, {below: 0}]}}]}
        message: Give an image, or a disk with `boot_index = 0` in `block_device_mapping`.
      - with: &image_and_flavor
          source: {type: image/image, where: {id: "{image_id}"}}
          size: {type: compute/flavor, where: {id: "{flavor_id}"}}
        # A flavor with no disk gives the image what it needs.
        when: {size.disk: {above: 0}, source.min_disk: {above: "{size.disk}"}, block_device_mapping: null}
        message: The image needs a disk of {source.min_disk} GiB, and the flavor has {size.disk}. Choose a larger flavor.
      - with: *image_and_flavor
        when: {source.min_ram: {above: "{size.ram}"}}
        message: The image needs {source.min_ram} MiB of memory, and the flavor has {size.ram}. Choose a larger flavor.
    via:
      inline_on_create: true
      set:
        - path: /servers/{id}/action
          body: {rebuild: {imageRef: "{value}"}}
          until: {task_state: [null]}
          expect: {status: [ACTIVE, SHUTOFF]}
  image: {type: object, access: read_only, follows: [image_id], noise: true}
  instance_name: {wire: "OS-EXT-SRV-ATTR:instance_name", type: string, access: read_only, noise: true}
  interfaces:
    type: list
    access: read_only
    follows: [networks]
    description: Its network interfaces, in the order of their attachment.
    fields:
      network_id: {type: string, description: The id of its network.}
      network_name: {type: string, description: The name of its network.}
      port_id: {type: string, description: The id of its port.}
      mac_address: {type: string, description: Its MAC address.}
      fixed_ips: {type: list, items: string, description: "Its addresses, IPv4 first."}
  is_locked:
    wire: locked
    type: bool
    default: false
    clear: false
    filter: locked
    description: Refuse changes and deletion by others than administrators.
    via:
      is_lock: true
      set:
        - {path: "/servers/{id}/action", body: {lock: null}, when: {value: [true]}}
        - {path: "/servers/{id}/action", body: {unlock: null}, when: {value: [false, null]}}
  kernel_id: {wire: "OS-EXT-SRV-ATTR:kernel_id", type: string, access: read_only, noise: true}
  key_name:
    type: string
    access: create_only
    filter: key_name
    ref: compute/keypair
    description: The key pair whose public key the guest gets.
  launch_index: {wire: "OS-EXT-SRV-ATTR:launch_index", type: int, access: read_only, noise: true}
  launched_at:
    wire: OS-SRV-USG:launched_at
    type: string
    access: read_only
    follows: [desired_status, flavor_id, image_id]
    noise: true
  locked_reason: {type: string, access: read_only, follows: [is_locked], noise: true}
  network_names: {type: list, items: string, access: read_only, pick: {from: addresses}, follows: [networks], noise: true}
  networks:
    type: list
    never_returned: true
    values: [auto, none]
    clear: none
    description: Its interfaces. An edit attaches and detaches, and leaves the others as they are. Unset, Nova chooses a network.
    fields:
      uuid:
        ref: network/network
        type: string
        argument: network_id
        never_returned: true
        description: A network to make a port on.
        checks:
          - {when: {uuid: null, network_name: null, port: null}, message: "Each interface needs a network's name, or the id of a network or of a port."}
          - with: {network: {type: network/network, where: {id: "{uuid}"}}}
            when: &is_external {network.is_router_external: true, network.is_shared: false}
            is_warning: true
            message: &admins_only On most clouds only an administrator may put a server on the external network {network.name}, and for others the apply fails. Use a network of your own and a floating IP.
      network_name:
        type: string
        never_returned: true
        must_exist: [{type: network/network}]
        takes_name: true
        misspellings: [name]
        description: That network's name, in place of its id.
        checks:
          - {when: {uuid: "*"}, message: "Give the network's id or its name, not both."}
          - {when: {port: "*"}, message: A port has its network already. Leave this out.}
          - with: {network: {type: network/network, where: {name: "{network_name}"}}}
            when: *is_external
            is_warning: true
            message: *admins_only
      port:
        ref: network/port
        type: string
        argument: port_id
        never_returned: true
        description: An existing port to use.
      tag:
        since: "2.42"
        type: string
        never_returned: true
        max_length: 60
        description: A label that the guest finds in its metadata.
      fixed_ip:
        type: string
        compare: [ip]
        never_returned: true
        format: address
        misspellings: [fixed_ip_v4, fixed_ip_v6, ip_address]
        description: The address to take on that network.
        checks:
          - {when: {port: "*"}, message: A port has its address already. Set it in the port's `fixed_ips`.}
          - with: &by_id {subnet: {type: network/subnet, where: {network_id: "{uuid}"}}}
            when: &is_no_host {fixed_ip: {no_host_in: "{subnet.cidr}"}}
            message: &no_host No subnet of that network holds {fixed_ip} as a host's address. It has {subnet.cidr}, for one.
          - with: &by_name
              network: {type: network/network, where: {name: "{network_name}"}}
              subnet: {type: network/subnet, where: {network_id: "{network.id}"}}
            when: *is_no_host
            message: *no_host
          - with: *by_id
            when: &is_gateway {fixed_ip: "{subnet.gateway_ip}", subnet.gateway_ip: "*"}
            is_warning: true
            message: &gateway "{fixed_ip} is the subnet's gateway. If a router holds it, the new server fails once the old one is gone."
          - {with: *by_name, when: *is_gateway, is_warning: true, message: *gateway}
  pinned_availability_zone: {type: string, access: read_only, noise: true}
  power_state:
    wire: OS-EXT-STS:power_state
    type: int
    access: read_only
    filter: power_state
    follows: [desired_status, flavor_id, image_id]
    noise: true
  progress: {type: int, access: read_only, filter: progress, follows: ["*"], noise: true}
  project_id:
    wire: tenant_id
    type: string
    access: read_only
    filter: project_id
    ref: identity/project
    description: The project that it belongs to.
  ramdisk_id: {wire: "OS-EXT-SRV-ATTR:ramdisk_id", type: string, access: read_only, noise: true}
  reservation_id: {wire: "OS-EXT-SRV-ATTR:reservation_id", type: string, access: read_only, noise: true}
  root_device_name: {wire: "OS-EXT-SRV-ATTR:root_device_name", type: string, access: read_only, noise: true}
  scheduler_hints:
    wire: OS-SCH-HNT:scheduler_hints
    type: object
    place: beside
    access: create_only
    never_returned: true
    description: Where to place it.
    fields:
      group: {type: string, ref: compute/server_group, never_returned: true, description: The server group to join.}
      same_host:
        type: list
        takes_one: true
        items: string
        never_returned: true
        format: uuid
        description: Servers whose host to share.
      different_host:
        type: list
        takes_one: true
        items: string
        never_returned: true
        format: uuid
        description: Servers whose hosts to avoid.
      different_cell:
        type: list
        takes_one: true
        items: string
        never_returned: true
        description: Cells to avoid. Only the retired cells v1 read it.
      target_cell:
        type: string
        never_returned: true
        description: The cell to build in. Only the retired cells v1 read it.
      build_near_host_ip:
        type: string
        never_returned: true
        format: address
        description: Choose a host whose address is near this one.
      cidr: {type: string, never_returned: true, description: "How near to `build_near_host_ip`, such as `/24`."}
      query:
        type: string
        compare: [json]
        never_returned: true
        format: json
        description: A condition on hosts, in JSON, for Nova's `JsonFilter`.
  security_groups:
    type: set
    item_key: name
    omits_empty: true
    must_exist: [{type: network/security_group}]
    takes_name: true
    default: [default]
    follows: [networks]
    # Nova would reset the groups of every port, also of those that other resources manage.
    when_removed: {stays_if: {networks: {has: {port: "*"}}}}
    description: Names or ids of the groups for the ports that Nova makes.
    checks:
      - when: {networks: {each: {uuid: null, port: "*"}}}
        message: Nova puts no group on a port that exists already, so these would have no effect. Remove them, and set `security_group_ids` on the port.
      - when: {networks: {not: [{not: {has: {port: "*"}}}, {each: {uuid: null, network_name: null}}]}, present: {not: null}}
        message: Nova would change the groups of every port, also of those that other resources manage. Put the edit back. To change the groups, give every interface as a port with its own `security_group_ids`, and remove this line.
      - when: {networks: {not: [{not: {has: {port: "*"}}}, {each: {uuid: null, network_name: null}}]}}
        is_warning: true
        message: A new server has these only on the ports that Nova makes, and they cannot be edited later. To keep them apart, give every interface as a port with its own `security_group_ids`.
    via:
      inline_on_create: true
      # The server itself shows names alone. Both actions also take an id as the name.
      list: {path: "/servers/{id}/os-security-groups", reply: security_groups}
      add_first: true
      add: {path: "/servers/{id}/action", body: {addSecurityGroup: {name: "{item.name}"}}}
      remove: {path: "/servers/{id}/action", body: {removeSecurityGroup: {name: "{item.name}"}}}
  server_groups:
    type: list
    items: string
    access: read_only
    since: "2.71"
    not_in_list: true
    follows: [scheduler_hints]
    description: The server groups that it is in.
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The server's status, such as `ACTIVE`, `SHUTOFF` or `ERROR`.
  task_state:
    wire: OS-EXT-STS:task_state
    type: string
    access: read_only
    follows: [desired_status, flavor_id, image_id]
    noise: true
  terminated_at: {wire: "OS-SRV-USG:terminated_at", type: string, access: read_only, noise: true}
  trusted_image_certificates:
    type: set
    items: string
    access: create_only
    since: "2.63"
    description: Ids of the certificates that may have signed the image.
  updated_at: {wire: updated, type: string, access: read_only, follows: ["*"], description: When it last changed.}
  user_data:
    wire: OS-EXT-SRV-ATTR:user_data
    create_wire: user_data
    type: string
    access: create_only
    never_returned: true
    secret: true
    encoding: base64
    max_length: 65535
    description: What cloud-init gets at the first boot.
  user_id:
    type: string
    access: read_only
    filter: user_id
    ref: identity/user
    description: The user that it belongs to.
  vm_state:
    wire: OS-EXT-STS:vm_state
    type: string
    access: read_only
    filter: vm_state
    follows: [desired_status, flavor_id, image_id]
    noise: true
  name:
    type: string
    required: true
    filter: name
    filter_is_regex: true
    refuses_null: true
    max_length: 255
    description: The server's name.
  metadata:
    type: map
    items: string
    starts_empty: true
    max_length: 255
    description: Keys and values that the guest can read.
    via:
      inline_on_create: true
      set: [{path: "/servers/{id}/metadata", body: {metadata: "{value}"}}]
      remove: {method: DELETE, path: "/servers/{id}/metadata/{item}"}
  tags:
    type: set
    items: string
    since: "2.52"
    starts_empty: true
    before:
      type: set
      items: string
      since: "2.26"
      via: {set: [{method: PUT, path: "/servers/{id}/tags", body: {tags: "{value}"}}]}
    max_length: 60
    description: Labels to find it by.
    checks: [{when: {tags: [{has: "*,*"}, {has: "*/*"}]}, message: A tag cannot hold a comma or a slash.}]
    via: {inline_on_create: true, set: [{method: PUT, path: "/servers/{id}/tags", body: {tags: "{value}"}}]}
  desired_status:
    read: status
    type: string
    compare: [case]
    # When a shelved server leaves its host is the operator's choice.
    synonyms: [[SHELVED_OFFLOADED, SHELVED]]
    opt_in: true
    refuses_null: true
    values: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED_OFFLOADED]
    default: ACTIVE
    description: The state to keep the server in. A new server runs, and unless this is set it then stays as others leave it.
    checks:
      - when: {desired_status: {not: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED_OFFLOADED, SHELVED]}}
        message: Write ACTIVE, SHUTOFF, PAUSED, SUSPENDED or SHELVED_OFFLOADED.
    via:
      # Nova refuses most changes unless the server is running or stopped.
      first_when: [{value: [ACTIVE]}, {status: [SHELVED*]}, {status: [PAUSED, SUSPENDED], value: [SHUTOFF]}]
      # Any state can be shelved. Between the others, the way leads through ACTIVE.
      set:
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: [ACTIVE]}
          body: {unshelve: null}
          when: {status: [SHELVED*], value: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: [ACTIVE]}
          body: {os-start: null}
          when: {status: [SHUTOFF], value: [ACTIVE, PAUSED, SUSPENDED]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: [ACTIVE]}
          body: {unpause: null}
          when: {status: [PAUSED], value: [ACTIVE, SHUTOFF, SUSPENDED]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: [ACTIVE]}
          body: {resume: null}
          when: {status: [SUSPENDED], value: [ACTIVE, SHUTOFF, PAUSED]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: ["{value}"]}
          body: {os-stop: null}
          when: {status: [ACTIVE], value: [SHUTOFF]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: ["{value}"]}
          body: {pause: null}
          when: {status: [ACTIVE], value: [PAUSED]}
        - path: /servers/{id}/action
          until: {task_state: [null]}
          expect: {status: ["{value}"]}
          body: {suspend: null}
          when: {status: [ACTIVE], value: [SUSPENDED]}
        - path: /servers/{id}/action
          body: {shelve: null}
          when: {status: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED], value: [SHELVED*]}
          until: {task_state: [null]}
          expect: {status: [SHELVED*]}
  primary_ipv4:
    type: string
    access: read_only
    follows: [networks]
    pick: {from: addresses, when: {version: [4], "OS-EXT-IPS:type": [fixed, null]}, take: addr}
    description: The first fixed IPv4 address on the first network.
  primary_ipv6:
    type: string
    access: read_only
    follows: [networks]
    pick: {from: addresses, when: {version: [6], "OS-EXT-IPS:type": [fixed, null]}, take: addr}
    description: The first fixed IPv6 address on the first network.
  rebuild_on_image_change:
    type: bool
    place: local
    default: false
    description: An edit to the image rebuilds the server in place, which wipes its disk and keeps its id and ports.
  stop_before_destroy:
    type: bool
    place: local
    default: false
    description: Destroy first lets the guest shut down cleanly. It counts once it has been applied.
actions:
  reboot:
    description: Restarts the server. `type` is `SOFT` or `HARD`.
    inputs: {type: {type: string, default: SOFT}}
    steps:
      - progress: Rebooting ({inputs.type})
        path: /servers/{id}/action
        body: {reboot: {type: "{inputs.type}"}}
        until: {task_state: [null]}
        expect: {status: [ACTIVE]}
  rebuild:
    description: Wipes the root disk and installs an image, by default the same one. The id and ports stay.
    inputs:
      image_id: {type: string, default: "{image_id}"}
      key_name: {type: string, since: "2.54"}
      user_data_base64: {type: string, secret: true, since: "2.57"}
    steps:
      - progress: Rebuilding from the image {inputs.image_id}
        path: /servers/{id}/action
        body:
          rebuild:
            imageRef: "{inputs.image_id}"
            key_name: "{inputs.key_name}"
            user_data: "{inputs.user_data_base64}"
        until: {task_state: [null]}
        expect: {status: [ACTIVE, SHUTOFF]}
  snapshot:
    description: Makes an image of the server, which no resource manages.
    inputs: {name: {type: string, required: true}, metadata: {type: map, items: string}}
    steps:
      - progress: Making the image {inputs.name}
        path: /servers/{id}/action
        since: "2.45"
        body: {createImage: {name: "{inputs.name}", metadata: "{inputs.metadata}"}}
        until: {task_state: [null]}
    # An image that still lacks its data counts as ready.
    makes: {type: image/image, reply: image_id, until: {status: [active]}}
  migrate:
    description: Stops the server, moves it to another host and confirms the move. By default, only for administrators.
    inputs: {host: {type: string, since: "2.56"}}
    steps:
      - progress: Migrating
        path: /servers/{id}/action
        body: {migrate: {host: "{inputs.host}"}}
        until: {task_state: [null]}
        expect: {status: [VERIFY_RESIZE]}
      - progress: Confirming the migration
        path: /servers/{id}/action
        body: {confirmResize: null}
        when: {status: [VERIFY_RESIZE]}
        until: {status: [ACTIVE, SHUTOFF]}
export:
  usual: {availability_zone: nova, hostname: "{name}", description: "{name}", security_groups: [[{name: default}]]}
  unreadable: [networks, block_device_mapping, user_data]
  after: [{type: network/subnet, sharing: network_id}]
  hook: server
go:
  openstack_compute_instance_v2:
    timeouts: [create, update, delete]
    hook: server
    required: [name]
    optional:
      - user_data: {sensitive: false}
      - availability_zone_hints: {to: availability_zone, unread: true}
      - network_mode: {to: networks, type: string, replaces: true}
      - metadata: {all: all_metadata}
      - config_drive: {unread: true}
      - admin_pass: admin_password
      - key_pair: key_name
      - stop_before_destroy: {default: false}
      - force_delete: {to: force_destroy, default: false}
      - power_state: {to: desired_status, lower_case: true, default: active}
      - tags: {all: all_tags}
      - block_device:
          to: block_device_mapping
          required: [source_type]
          optional:
            - uuid
            - volume_size
            - destination_type
            - boot_index: {default: 0, keeps_zero: true}
            - delete_on_termination: {default: false}
            - guest_format
            - volume_type
            - device_type
            - disk_bus
            - multiattach: {type: bool, default: false, needless: the microversion in use allows it}
      - scheduler_hints:
          type: set
          optional:
            - group
            - different_host
            - same_host
            - query: {type: list}
            - target_cell
            - different_cell
            - build_near_host_ip
            - additional_properties: "*"
      - personality:
          type: set
          refused: Nova dropped injected files at microversion 2.57; write them with `user_data`
          required: [file, content]
      - vendor_options:
          type: set
          max: 1
          by_hook: true
          optional:
            - ignore_resize_confirmation: {type: bool, default: false, needless: a resize is confirmed only if it waits for that}
            - detach_ports_before_destroy: {type: bool, default: false, by_hook: true}
    computed:
      - image_id
      - image_name: {to: image_id, by_name: true}
      - flavor_id
      - flavor_name: {to: flavor_id, by_name: true}
      # Nova puts none on a port that exists already, so an update follows the create.
      - security_groups: {skips_checks: true}
      - availability_zone
      - hypervisor_hostname: {to: hypervisor_hostname, refused: "write `availability_zone = \"ZONE::HYPERVISOR\"` to choose one"}
      - network:
          to: networks
          replaces: true
          optional: [access_network: {type: bool, default: false, by_hook: true}]
          computed: [uuid, name: {to: uuid, by_name: true}, port, fixed_ip_v4: fixed_ip, fixed_ip_v6: fixed_ip]
          read_only: [mac: {by_hook: true}]
    read_only:
      - access_ip_v4: {by_hook: true, description: "Its IPv4 address on the access network, or else on the first."}
      - access_ip_v6: {by_hook: true, description: The same for IPv6.}
      - created: {to: created_at, time: go}
      - updated: {to: updated_at, time: go}
    set: {rebuild_on_image_change: true}
  data.openstack_compute_instance_v2:
    hook: server
    required: [id]
    read_only:
      - name
      - image_id
      - image_name: {to: image_id, by_name: true}
      - flavor_id
      - flavor_name: {to: flavor_id, by_name: true}
      - user_data: {sensitive: false}
      - security_groups
      - availability_zone
      - key_pair: key_name
      - metadata
      - power_state: {to: status, lower_case: true}
      - tags
      - access_ip_v4: {by_hook: true}
      - access_ip_v6: {by_hook: true}
      - network: {by_hook: true, read_only: [uuid, name, port, fixed_ip_v4, fixed_ip_v6, mac]}
      - created: {to: created_at, time: go}
      - updated: {to: updated_at, time: go}
law_exceptions:
  removed:
    Nova takes only an address: [access_ipv4, access_ipv6]
    Nova derives it from the name, at the create only: [hostname]
