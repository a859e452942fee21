endpoint:
  version: v2

anchors:
  - &image {ref: image/image}
  - &namespace {ref: image/metadef_namespace}
  # Glance keeps every property as text, and refuses other types.
  - &text {type: string}
  - &flag {type: string, compare: [case]}

every_type:
  microversion: null

types:
  image:
    update: {media_type: application/openstack-images-v2.1-json-patch}
    # An image without data stays queued.
    status: {ready: [active, queued, deactivated], failed: [killed], gone: [deleted, pending_delete]}
    timeout_minutes: 60
    client_id: true
    list_matches_read: true
    id_filter: in
    project: owner
    unlisted: {os_hidden: true}
    advice:
      - status: 400
        message: "*web-download does not pass filtering*"
        next_step: The cloud will not download from there. Give `source_checksum`, and the provider passes the file on itself.
    # The formats are fixed once there is data.
    create_only: [container_format, disk_format]
    read_only:
      [checksum, created_at, direct_url, file, hash_algo, hash_value, locations, schema, size, status, updated_at,
       virtual_size]
    drop: [metadata, store, url]
    # A store's URL may hold its credentials.
    secret: [direct_url, locations]
    add:
      filename:
        type: string
        place: file
        access: create_only
        via: &upload
          set:
            - method: PUT
              path: /images/{id}/file
              content: [filename, data]
              media_type: application/octet-stream
              until: {status: [active]}
      data: {type: string, place: content, access: create_only, via: *upload}
      source_url:
        description: Where the image's data is downloaded from, by Glance if it can and otherwise by the provider.
        type: string
        place: content
        access: create_only
        checks:
          - {when: {source_url: {not: ["http://*", "https://*"]}}, message: Write an http:// or https:// URL.}
          - {when: {filename: ["*"]}, message: &one_source "Give only one of `source_url`, `filename` and `data`."}
          - {when: {data: ["*"]}, message: *one_source}
        via:
          set:
            - path: /images/{id}/import
              body: {method: {name: web-download, uri: "{value}"}}
              look_up: {methods: {path: /info/import, reply: import-methods.value}}
              # Glance takes neither a checksum nor credentials.
              when:
                methods: {has: web-download}
                source_checksum: [null, ""]
                source_username: [null, ""]
                value: {not: "*@*"}
              # A failed import goes back to queued, so only its lock says that it has ended.
              until: {os_glance_import_task: [null]}
              expect: {status: [active]}
            - method: PUT
              path: /images/{id}/file
              download: {url: "{value}", checksum: "{source_checksum}", username: "{source_username}", password: "{source_password}"}
              when: {status: [queued], value: ["*"]}
              until: {status: [active]}
      source_checksum:
        description: What `source_url` must serve, as `sha256:HEX` or `sha512:HEX`.
        type: string
        place: local
        access: create_only
        compare: [case, trim]
        checks:
          - {when: {source_checksum: {not: ["sha256:*", "sha512:*", ""]}}, message: "Write `sha256:HEX` or `sha512:HEX`."}
          - {when: {source_url: [null], source_checksum: {not: ""}}, message: "It checks only what `source_url` serves."}
      source_username: {description: The user for HTTP basic authentication at `source_url`., type: string, place: local}
      source_password: {description: The password of `source_username`., type: string, place: local, secret: true}
      self: {access: read_only}
      stores: {access: read_only}
      os_glance_failed_import: {access: read_only}
      os_glance_import_task: {access: read_only}
      os_glance_importing_to_stores: {access: read_only}
    attributes:
      # Glance takes what comes before a colon for an operator, as in `in:a,b`.
      name: {filter_has_syntax: true, null_on_create: true}
      owner: {ref: identity/project, refuses_null: true}
      properties: {type: map, items: string, place: rest}
      tags: {type: set, items: string}
      min_disk: {type: int, default: 0, clear: 0}
      min_ram: {type: int, default: 0, clear: 0}
      is_hidden: {default: false}
      is_protected: {default: false}
      visibility: {default: shared}
      kernel_id: *image
      ramdisk_id: *image
      hw_cpu_cores: *text
      hw_cpu_sockets: *text
      hw_cpu_threads: *text
      hw_serial_port_count: *text
      hw_video_ram: *text
      instance_type_rxtx_factor: *text
      os_shutdown_timeout: *text
      os_version: *text
      has_auto_disk_config: *flag
      hw_qemu_guest_agent: *flag
      is_hw_boot_menu_enabled: *flag
      is_hw_vif_multiqueue_enabled: *flag
      os_require_quiesce: *flag

  image_cache:
    form: link
    path: /cache/{image_id}
    operations: [create, delete]
    create: {method: PUT, body: false}
    drop: [cached_images, queued_images]
    add:
      image_id: {type: string, place: path, required: true, ref: image/image}

  image_location:
    form: link
    keys: [image_id, url]
    # Only services may list an image's locations.
    operations: [create]
    create: {method: POST, body: {url: "{url}", validation_data: "{validation_data}"}}
    settable: [image_id, url, validation_data]
    attributes: {image_id: *image}

  image_tasks: {status: null}
  import_info: {form: singleton}

  member:
    id: member_id
    name: member_id
    status: null
    unique: [member_id]
    required: [member_id]
    settable: [image_id, member_id, status]
    create_only: [member_id]
    update_only: [status]
    attributes:
      image_id: *image
      member_id: {wire: member_id, create_wire: member, ref: identity/project}
      status: {default: pending}

  metadef_namespace:
    omits_empty: true
    belongs_to: nobody
    id: namespace
    name: namespace
    update_style: whole
    unique: [namespace]
    required: [namespace]
    settable: [namespace, description, display_name, is_protected, owner, visibility]
    create_only: [namespace]
    attributes:
      visibility: {default: private}
      is_protected: {default: false}
      owner: {ref: identity/project, refuses_null: true}

  metadef_object:
    omits_empty: true
    belongs_to: nobody
    id: name
    update_style: whole
    unique: [name]
    required: [name]
    settable: [namespace_name, name, description, properties, required]
    create_only: [name]
    attributes:
      namespace_name: *namespace
      properties: {type: object}
      required: {type: set, items: string}

  metadef_property:
    omits_empty: true
    belongs_to: nobody
    id: name
    list_key: properties
    update_style: whole
    unique: [name]
    required: [name, title, type]
    create_only: [name]
    attributes:
      namespace_name: *namespace
      items: {type: object}

  metadef_resource_type: {id: name}

  metadef_resource_type_association:
    belongs_to: nobody
    id: name
    unique: [name]
    required: [name]
    settable: [namespace_name, name, prefix, properties_target]
    attributes: {namespace_name: *namespace}

  metadef_tag_schema: {form: singleton, path: /schemas/metadefs/tag}

  task:
    status: {ready: [success], failed: [failure], reason: message}
    required: [type, input]
    settable: [type, input]
    attributes:
      input: {type: object}

  task_schema: {form: singleton, path: /schemas/task}
