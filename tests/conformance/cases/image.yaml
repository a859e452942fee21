defaults: {account: member}

ubuntu: {type: image, find: {name: lab-ubuntu}}

image:
  create:
    name: "${unique}"
    disk_format: raw
    container_format: bare
    filename: "${file}"
    min_ram: "64"
    hw_cpu_cores: 2
    tags: [b, a]
    properties: {build: 17, stage: test, os_distro: debian}
  update: {min_ram: 128, tags: [c, b], os_version: 12, properties: {build: 18, os_distro: debian}}
  keep: [properties]
  other: {disk_format: qcow2, container_format: ovf, filename: other, data: other, source_url: other}
described_image:
  type: image
  create: {name: "${unique}", disk_format: raw, container_format: bare, data: text}
  update:
    name: "${awkward}"
    visibility: community
    min_disk: 1
    architecture: x86_64
    hypervisor_type: qemu
    instance_type_rxtx_factor: 1.5
    instance_uuid: "${uuid}"
    needs_config_drive: mandatory
    kernel_id: "${ubuntu}"
    ramdisk_id: "${ubuntu}"
    os_distro: debian
    needs_secure_boot: optional
    os_shutdown_timeout: 30
    vm_mode: hvm
    hw_cpu_sockets: 1
    hw_cpu_cores: 4
    hw_cpu_threads: 2
    hw_disk_bus: scsi
    hw_cpu_policy: dedicated
    hw_cpu_thread_policy: prefer
    hw_rng_model: virtio
    hw_machine_type: q35
    hw_scsi_model: virtio-scsi
    hw_serial_port_count: 2
    hw_video_model: virtio
    hw_video_ram: 16
    hw_watchdog_action: reset
    os_command_line: quiet
    hw_vif_model: virtio
    is_hw_vif_multiqueue_enabled: true
    is_hw_boot_menu_enabled: true
    vmware_adaptertype: ide
    vmware_ostype: otherGuest
    has_auto_disk_config: true
    os_type: linux
    os_admin_user: debian
    hw_qemu_guest_agent: "yes"
    os_require_quiesce: "yes"
hidden_image:
  type: image
  create: {name: "${unique}", properties: {build: 17}}
  update: {is_hidden: true, properties: {}}
# Glance does not delete a protected image, so each of these ends unprotected.
unprotected_image:
  type: image
  create: {name: "${unique}", is_protected: true}
  update: {is_protected: false}
  keep: [is_protected]
released_image:
  type: image
  create: {name: "${unique}", is_protected: true}
  update: {is_protected: null}
  reads: {is_protected: false}
given_image:
  type: image
  account: admin
  create: {name: "${unique}"}
  update: {owner: "${identity/project}"}
  cannot_clear: &owned
    Glance gives everything an owner: [owner]
member:
  create: {image_id: "${image}", member_id: "${identity/project}"}
# The owner may not answer for the project that it invites.
accepted_member:
  type: member
  account: admin
  create: {image_id: "${image}", member_id: "${uuid}"}
  update: {status: accepted}

metadef_namespace:
  account: admin
  create: {namespace: "Test::${unique}", display_name: Test}
changed_namespace:
  type: metadef_namespace
  account: admin
  create: {namespace: "Test::${unique}", display_name: Test, visibility: private, is_protected: true}
  update: {description: changed, display_name: Changed, visibility: public, is_protected: false, owner: "${identity/project}"}
  keep: [is_protected]
  cannot_clear: *owned
released_namespace:
  type: metadef_namespace
  account: admin
  create: {namespace: "Test::${unique}", is_protected: true}
  update: {is_protected: null}
  reads: {is_protected: false}
metadef_object:
  account: admin
  create: {namespace_name: "${metadef_namespace}", name: CPU limits, properties: {shares: {title: Shares, type: integer}}}
  update: {description: changed, properties: {quota: {title: Quota, type: integer}}, required: [quota]}
metadef_property:
  account: admin
  create: {namespace_name: "${metadef_namespace}", name: "test:tier", title: Tier, type: string, enum: [gold, silver]}
  update:
    title: Tiers
    type: array
    description: changed
    operators: [<or>]
    default: gold
    is_readonly: true
    minimum: 1
    maximum: 9
    enum: [gold, bronze]
    pattern: ^[a-z]+$
    min_length: 2
    max_length: "8"
    items: {type: string}
    require_unique_items: true
    min_items: 1
    max_items: 3
    allow_additional_items: true
metadef_resource_type_association:
  account: admin
  create: {namespace_name: "${metadef_namespace}", name: "OS::Nova::Flavor", prefix: "hw:"}
