typed_name: polystack_image
description: A disk image that servers and volumes are made from.
verified: true
path: /images
list_key: images
update: {method: PATCH, media_type: application/openstack-images-v2.1-json-patch}
update_style: json_patch
list_matches_read: true
id_filter: in
client_id: true
# An image without data stays queued.
status: {ready: [active, queued, deactivated], failed: [killed], gone: [deleted, pending_delete], on_delete: gone}
timeout_minutes: 60
advice:
  - status: 400
    message: "*web-download does not pass filtering*"
    next_step: The cloud will not download from there. Give `source_checksum`, and the provider passes the file on itself.
project: owner
unlisted: {os_hidden: true}
# Glance keeps every property as text, and refuses other types.
usable_if: {status: active}
attributes:
  id: {type: string, access: read_only, description: The image's id.}
  checksum: {type: string, access: read_only, description: The MD5 of its data.}
  # The formats are fixed once there is data.
  container_format:
    type: string
    access: create_only
    values: [aki, ami, ari, bare, compressed, docker, ova, ovf]
    description: What wraps the disk. Usually `bare`.
  created_at: {type: string, access: read_only, filter: created_at, description: When it was created.}
  disk_format:
    type: string
    access: create_only
    values: [aki, ami, ari, iso, ploop, qcow2, raw, vdi, vhd, vhdx, vmdk]
    description: The format of the disk.
  is_hidden:
    wire: os_hidden
    type: bool
    default: false
    clear: false
    filter: os_hidden
    description: Leave it out of the usual list.
  is_protected:
    wire: protected
    type: bool
    default: false
    clear: false
    filter: protected
    description: Refuse deletion.
  hash_algo: {wire: os_hash_algo, type: string, access: read_only, description: The algorithm of `hash_value`.}
  hash_value: {wire: os_hash_value, type: string, access: read_only, description: The hash of its data.}
  min_disk: {type: int, default: 0, clear: 0, range: [0, null], description: The GiB of disk that it needs.}
  min_ram: {type: int, default: 0, clear: 0, range: [0, null], description: The MiB of memory that it needs.}
  # Glance takes what comes before a colon for an operator, as in `in:a,b`.
  name:
    type: string
    null_on_create: true
    filter: name
    filter_has_syntax: true
    max_length: 255
    starts_empty: true
    description: The image's name.
  owner:
    aliases: [owner_id]
    type: string
    filter: owner
    ref: identity/project
    refuses_null: true
    description: The project that it belongs to.
  properties:
    type: map
    items: string
    place: rest
    starts_empty: true
    description: Further properties, which have no argument of their own.
  size: {type: int, access: read_only, description: The size of its data in bytes.}
  status:
    type: string
    access: read_only
    filter: status
    follows: ["*"]
    description: The image's status, such as `active`, `queued` or `killed`.
  updated_at: {type: string, access: read_only, filter: updated_at, follows: ["*"], description: When it last changed.}
  virtual_size: {type: int, access: read_only, description: "The size of the disk that it holds, in bytes."}
  visibility:
    type: string
    default: shared
    clear: shared
    filter: visibility
    values: [community, private, public, shared]
    if_imported: {counts_as_set: [public, community]}
    description: Who can see and use it.
  file: {type: string, access: read_only, noise: true}
  locations: {type: list, access: read_only, secret: true, noise: true}
  # A store's URL may hold its credentials.
  direct_url:
    type: string
    access: read_only
    secret: true
    description: Where the store keeps its data, if the cloud shows that.
  architecture: {type: string, starts_empty: true, description: "The CPU architecture, such as `x86_64`."}
  hypervisor_type: {type: string, starts_empty: true, description: The hypervisor that it needs.}
  instance_type_rxtx_factor: {type: string, starts_empty: true, description: A bandwidth factor that only Xen used.}
  instance_uuid: {type: string, starts_empty: true, description: The server that it is a snapshot of.}
  needs_config_drive:
    wire: img_config_drive
    type: string
    starts_empty: true
    description: Whether a config drive is `mandatory` or `optional`.
  kernel_id:
    type: string
    ref: image/image
    must_exist: []
    starts_empty: true
    description: The kernel of an AMI-style image.
  os_distro: {type: string, starts_empty: true, description: "The distribution, such as `ubuntu`."}
  os_version: {type: string, starts_empty: true, description: The distribution's version.}
  needs_secure_boot:
    wire: os_secure_boot
    type: string
    starts_empty: true
    description: Whether Secure Boot is `required`, `optional` or `disabled`.
  os_shutdown_timeout: {type: string, starts_empty: true, description: Seconds that the guest gets to shut down.}
  ramdisk_id:
    type: string
    ref: image/image
    must_exist: []
    starts_empty: true
    description: The ramdisk of an AMI-style image.
  vm_mode: {type: string, starts_empty: true, description: "The virtualisation mode, such as `hvm`."}
  hw_cpu_sockets: {type: string, starts_empty: true, description: The preferred number of CPU sockets.}
  hw_cpu_cores: {type: string, starts_empty: true, description: The preferred number of cores in a socket.}
  hw_cpu_threads: {type: string, starts_empty: true, description: The preferred number of threads in a core.}
  hw_disk_bus: {type: string, starts_empty: true, description: "The bus of disks, such as `virtio` or `scsi`."}
  hw_cpu_policy: {type: string, starts_empty: true, description: Whether virtual CPUs are `shared` or `dedicated`.}
  hw_cpu_thread_policy: {type: string, starts_empty: true, description: How dedicated CPUs use the host's threads.}
  hw_rng_model: {type: string, starts_empty: true, description: The model of random number generator.}
  hw_machine_type: {type: string, starts_empty: true, description: "The machine type, such as `q35`."}
  hw_scsi_model: {type: string, starts_empty: true, description: "The SCSI controller, such as `virtio-scsi`."}
  hw_serial_port_count: {type: string, starts_empty: true, description: The number of serial ports.}
  hw_video_model: {type: string, starts_empty: true, description: The model of video device.}
  hw_video_ram: {type: string, starts_empty: true, description: Video memory in MiB.}
  hw_watchdog_action: {type: string, starts_empty: true, description: What happens when the guest hangs.}
  os_command_line: {type: string, starts_empty: true, description: The kernel's command line.}
  hw_vif_model: {type: string, starts_empty: true, description: The model of network interface.}
  is_hw_vif_multiqueue_enabled:
    wire: hw_vif_multiqueue_enabled
    type: string
    compare: [case]
    starts_empty: true
    description: Whether interfaces get a queue for each CPU.
  is_hw_boot_menu_enabled:
    wire: hw_boot_menu
    type: string
    compare: [case]
    starts_empty: true
    description: Whether the firmware shows a boot menu.
  vmware_adaptertype: {type: string, starts_empty: true, description: The disk controller under VMware.}
  vmware_ostype: {type: string, starts_empty: true, description: The guest type under VMware.}
  has_auto_disk_config:
    wire: auto_disk_config
    type: string
    compare: [case]
    starts_empty: true
    description: Whether the root partition is grown to fill the disk.
  os_type: {type: string, starts_empty: true, description: Either `linux` or `windows`.}
  os_admin_user: {type: string, starts_empty: true, description: The name of its administrator account.}
  hw_qemu_guest_agent:
    type: string
    compare: [case]
    starts_empty: true
    description: Write `yes` if the QEMU guest agent runs in it.
  os_require_quiesce:
    type: string
    compare: [case]
    starts_empty: true
    description: Whether file systems must be frozen for a snapshot.
  schema: {type: string, access: read_only, noise: true}
  tags: {type: set, items: string, starts_empty: true, description: Labels to find it by.}
  filename:
    type: string
    place: file
    access: create_only
    description: A local file to upload as its data.
    via:
      set:
        - method: PUT
          path: /images/{id}/file
          content: [filename, data]
          # Kernels, ramdisks and archives are used in their compressed form.
          unpack_if:
            stays_packed: [null, false]
            container_format: {not: [compressed, aki, ari, docker, ova]}
            disk_format: {not: [aki, ari]}
          media_type: application/octet-stream
          until: {status: [active]}
  data:
    type: string
    place: content
    access: create_only
    description: Text to upload as its data.
    via:
      set:
        - method: PUT
          path: /images/{id}/file
          content: [filename, data]
          media_type: application/octet-stream
          until: {status: [active]}
  source_url:
    type: string
    place: content
    access: create_only
    description: Where the image's data is downloaded from, by Glance if it can and otherwise by the provider.
    checks:
      - {when: {source_url: {not: ["http://*", "https://*"]}}, message: "Write an http:// or https:// URL."}
      - {when: {filename: ["*"]}, message: "Give only one of `source_url`, `filename` and `data`."}
      - {when: {data: ["*"]}, message: "Give only one of `source_url`, `filename` and `data`."}
    via:
      set:
        - path: /images/{id}/import
          body: {method: {name: web-download, uri: "{value}"}}
          look_up: {methods: {path: /info/import, reply: import-methods.value}}
          # Glance takes neither a checksum nor credentials, and unpacks nothing unless its operator has set that up.
          when:
            methods: {has: web-download}
            is_relayed: [null, false]
            source_checksum: [null, ""]
            source_username: [null, ""]
            value: {not: ["*@*", "*.gz", "*.xz", "*.bz2", "*.zst", "*.gz?*", "*.xz?*", "*.bz2?*", "*.zst?*"]}
          # A failed import goes back to queued, so only its lock says that it has ended.
          until: {os_glance_import_task: [null]}
          expect: {status: [active]}
        - path: /images/{id}/import
          body: {method: {name: web-download, uri: "{value}"}}
          look_up: {methods: {path: /info/import, reply: import-methods.value}}
          when:
            status: [queued]
            container_format: [compressed, aki, ari, docker, ova]
            methods: {has: web-download}
            is_relayed: [null, false]
            source_checksum: [null, ""]
            source_username: [null, ""]
            value: {not: "*@*"}
          until: {os_glance_import_task: [null]}
          expect: {status: [active]}
        - path: /images/{id}/import
          body: {method: {name: web-download, uri: "{value}"}}
          look_up: {methods: {path: /info/import, reply: import-methods.value}}
          when:
            status: [queued]
            stays_packed: [true]
            methods: {has: web-download}
            is_relayed: [null, false]
            source_checksum: [null, ""]
            source_username: [null, ""]
            value: {not: "*@*"}
          until: {os_glance_import_task: [null]}
          expect: {status: [active]}
        - method: PUT
          path: /images/{id}/file
          download:
            url: "{value}"
            checksum: "{source_checksum}"
            username: "{source_username}"
            password: "{source_password}"
          unpack_if:
            stays_packed: [null, false]
            container_format: {not: [compressed, aki, ari, docker, ova]}
            disk_format: {not: [aki, ari]}
          when: {status: [queued], value: ["*"]}
          until: {status: [active]}
  source_checksum:
    type: string
    place: local
    access: create_only
    compare: [case, trim]
    description: What `source_url` must serve, as `sha256:HEX` or `sha512:HEX`.
    checks:
      - {when: {source_checksum: {not: ["sha256:*", "sha512:*", ""]}}, message: "Write `sha256:HEX` or `sha512:HEX`."}
      - {when: {source_url: [null], source_checksum: {not: ""}}, message: It checks only what `source_url` serves.}
  is_relayed:
    type: bool
    place: local
    noise: true
    description: The provider downloads `source_url` and passes it on, even where the cloud could download it.
  stays_packed:
    type: bool
    place: local
    noise: true
    description: A compressed `filename` or `source_url` is stored as it is, whatever the image's formats.
  source_username: {type: string, place: local, description: The user for HTTP basic authentication at `source_url`.}
  source_password: {type: string, place: local, secret: true, description: The password of `source_username`.}
  self: {type: string, access: read_only, noise: true}
  stores: {type: string, access: read_only, description: "The stores that hold its data, joined by commas."}
  os_glance_failed_import: {type: string, access: read_only, noise: true}
  os_glance_import_task: {type: string, access: read_only, noise: true}
  os_glance_importing_to_stores: {type: string, access: read_only, noise: true}
export: {queries: [{}, {os_hidden: "true"}], unreadable: [filename]}
go:
  openstack_images_image_v2:
    timeouts: [create]
    hook: image
    required: [container_format, disk_format, name]
    optional:
      - image_source_url: source_url
      - image_source_username: source_username
      - image_source_password: source_password
      - local_file_path: {to: filename, replaces: true}
      - min_disk_gb: {to: min_disk, default: 0}
      - min_ram_mb: {to: min_ram, default: 0}
      - protected: {default: false}
      - hidden: {to: is_hidden, default: false}
      - tags
      - visibility: {default: private}
      - verify_checksum: {type: bool, by_hook: true, description: Compare Glance's checksum with the local file's. Default `true`.}
      - web_download: {type: bool, by_hook: true, description: Let the cloud download `image_source_url`.}
      - decompress: {type: bool, by_hook: true, replaces: true, description: Unpack `image_source_url` if it is compressed.}
    computed:
      - image_id: id
      - properties
      - image_cache_path: {needless: a download is passed on and never stored}
    read_only:
      - file
      - checksum
      - created_at: {time: rfc3339}
      - metadata: {to: metadata, type: map}
      - owner
      - schema
      - size_bytes: size
      - status
      - updated_at: {time: rfc3339}
  data.openstack_images_image_v2:
    hook: image
    set: {status: active}
    optional:
      - name
      - name_regex: {to: name, matches: regex}
      - visibility
      - member_status: {query: member_status}
      - owner
      - size_min: {to: size, matches: at_least}
      - size_max: {to: size, matches: at_most}
      - sort: {default: "name:asc"}
      - tag: {to: tags, type: string, matches: element}
      - most_recent: {default: false}
      - properties
      - hidden: {to: is_hidden, default: false}
      - container_format
      - disk_format
      # Release 3.0 dropped these two.
      - sort_key
      - sort_direction
    computed: [tags]
    read_only:
      - min_disk_gb: min_disk
      - min_ram_mb: min_ram
      - protected
      - checksum
      - size_bytes: size
      - metadata: {to: metadata, type: map}
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - file
      - schema
  data.openstack_images_image_ids_v2:
    lists: ids
    set: {status: active}
    optional:
      - name
      - name_regex: {to: name, matches: regex}
      - visibility
      - member_status: {query: member_status}
      - owner
      - size_min: {to: size, matches: at_least}
      - size_max: {to: size, matches: at_most}
      - sort: {default: "name:asc"}
      - tag: {to: tags, type: string, matches: element}
      - properties
      - hidden: {to: is_hidden, default: false}
      - tags
      - container_format
      - disk_format
law_exceptions:
  removed:
    Glance takes it from the creator's token, and keeps no record of that: [owner]
  bad_value:
    The operator lists the formats that Glance takes, so another one only warns: [container_format, disk_format]
