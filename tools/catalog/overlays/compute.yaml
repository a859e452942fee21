endpoint:
  version: v2.1
  microversion_name: compute
  microversion_header: X-OpenStack-Nova-API-Version

anchors:
  - &server_action /servers/{id}/action
  - &aggregate_action /os-aggregates/{id}/action
  - &idle {task_state: [null]}
  - &server {ref: compute/server}
  - &project {ref: identity/project}

types:
  aggregate:
    belongs_to: nobody
    list_matches_read: true
    unique: [name]
    required: [name]
    settable: [name, availability_zone, hosts, metadata]
    attributes:
      availability_zone: {refuses_null: true}
      hosts:
        type: set
        items: string
        via:
          add: {path: *aggregate_action, body: {add_host: {host: "{item}"}}}
          remove: {path: *aggregate_action, body: {remove_host: {host: "{item}"}}}
          remove_before_delete: true
      metadata:
        follows: [availability_zone]
        type: map
        items: string
        merges: true
        via:
          set: [{path: *aggregate_action, body: {set_metadata: {metadata: "{value}"}}}]

  availability_zone: {id: zoneName}
  console_auth_token: {drop: [internal_access_path]}
  extension: {id: alias}

  flavor:
    belongs_to: nobody
    # From 2.75, no swap reads as 0 and not as "".
    microversion: {preferred: "2.75"}
    list: {path: /flavors/detail, query: {is_public: None}}
    list_matches_read: true
    unique: [name]
    required: [name, ram, vcpus, disk]
    settable: [id, name, description, ram, vcpus, disk, ephemeral, swap, rxtx_factor, is_public, extra_specs]
    updatable: [description]
    drop: [original_name]
    since: {"2.55": [description]}
    update: {since: "2.55"}
    attributes:
      ephemeral: {default: 0}
      swap: {default: 0, synonyms: [[0, ""]]}
      rxtx_factor: {removed_in: "2.102", default: 1}
      is_public: {default: true, filter: null}
      extra_specs:
        type: map
        items: string
        via:
          set: [{path: "/flavors/{id}/os-extra_specs", body: {extra_specs: "{value}"}}]
          remove: {method: DELETE, path: "/flavors/{id}/os-extra_specs/{item}"}

  hypervisor:
    list: {path: /os-hypervisors/detail}
    attributes:
      name: {filter: null}

  image:
    operations: [read, list]
    microversion: {preferred: "2.35"}
    list: {path: /images/detail}

  keypair:
    belongs_to: user
    id: name
    list_item_key: keypair
    unique: [name]
    read: &of_user {query: {user_id: "{user_id}"}}
    list: *of_user
    delete: *of_user
    required: [name]
    settable: [name, public_key, type, user_id]
    secret: [private_key]
    since: {"2.2": [type], "2.10": [user_id]}
    attributes:
      public_key: {type: string, compare: [trim]}
      type: {default: ssh}
      user_id: {ref: identity/user}

  limits: {form: singleton}
  migration: {id: uuid}

  quota_class_set:
    belongs_to: nobody
    form: singleton
    path: /os-quota-class-sets/{name}
    operations: [read, update]
    settable: [name, cores, instances, key_pairs, metadata_items, ram, server_group_members, server_groups]
    add:
      name: {type: string, place: path, access: create_only, required: true}

  quota_set:
    form: singleton
    operations: [read, update, delete]
    settable: [project_id, cores, force, instances, key_pairs, metadata_items, ram, server_group_members, server_groups]
    never_returned: [force]
    drop: [reservation, usage]
    attributes:
      project_id: *project

  server:
    unfiltered:
      [compute_host, created_at, kernel_id, launch_index, launched_at, pinned_availability_zone, ramdisk_id,
       reservation_id, root_device_name, task_state, terminated_at]
    # From 2.93, a server that boots from a volume can be rebuilt.
    microversion: {preferred: "2.93"}
    list: {path: /servers/detail}
    list_matches_read: true
    create: {defaults: {networks: auto}, since: "2.37", before: {}}
    status:
      ready: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED*, RESCUE, VERIFY_RESIZE]
      failed: [ERROR]
      gone: [DELETED, SOFT_DELETED]
      reason: fault.message
    timeout_minutes: 30
    queue_under: [id]
    required: [name, flavor_id]
    settable:
      [name, description, hostname, access_ipv4, access_ipv6, disk_config, admin_password, availability_zone,
       block_device_mapping, config_drive, flavor_id, host, image_id, is_locked, key_name, metadata, networks,
       scheduler_hints, security_groups, tags, trusted_image_certificates, user_data, desired_status,
       rebuild_on_image_change]
    updatable: [name, description, hostname, access_ipv4, access_ipv6, disk_config, rebuild_on_image_change]
    never_returned: [admin_password, block_device_mapping, host, networks, scheduler_hints, user_data]
    secret: [admin_password, user_data]
    drop: [max_count, min_count, personality]
    add:
      desired_status:
        description: The state to keep the server in. Unset, it is not managed.
        type: string
        read: status
        opt_in: true
        refuses_null: true
        compare: [case]
        # When a shelved server leaves its host is the operator's choice.
        synonyms: [[SHELVED_OFFLOADED, SHELVED]]
        values: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED_OFFLOADED]
        checks:
          - when: {desired_status: {not: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED, SHELVED_OFFLOADED, SHELVED]}}
            message: Write ACTIVE, SHUTOFF, PAUSED, SUSPENDED or SHELVED_OFFLOADED.
        via:
          # Nova refuses most changes unless the server is running or stopped.
          first_when: [{value: [ACTIVE]}, {status: [SHELVED*]}, {status: [PAUSED, SUSPENDED], value: [SHUTOFF]}]
          # Any state can be shelved. Between the others, the way leads through ACTIVE.
          set:
            - <<: &to_active {path: *server_action, until: *idle, expect: {status: [ACTIVE]}}
              body: {unshelve: null}
              when: {status: [SHELVED*], value: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED]}
            - {<<: *to_active, body: {os-start: null}, when: {status: [SHUTOFF], value: [ACTIVE, PAUSED, SUSPENDED]}}
            - {<<: *to_active, body: {unpause: null}, when: {status: [PAUSED], value: [ACTIVE, SHUTOFF, SUSPENDED]}}
            - {<<: *to_active, body: {resume: null}, when: {status: [SUSPENDED], value: [ACTIVE, SHUTOFF, PAUSED]}}
            - <<: &to_rest {path: *server_action, until: *idle, expect: {status: ["{value}"]}}
              body: {os-stop: null}
              when: {status: [ACTIVE], value: [SHUTOFF]}
            - {<<: *to_rest, body: {pause: null}, when: {status: [ACTIVE], value: [PAUSED]}}
            - {<<: *to_rest, body: {suspend: null}, when: {status: [ACTIVE], value: [SUSPENDED]}}
            - path: *server_action
              body: {shelve: null}
              when: {status: [ACTIVE, SHUTOFF, PAUSED, SUSPENDED], value: [SHELVED*]}
              until: *idle
              expect: {status: [SHELVED*]}
      primary_ipv4:
        description: The first fixed IPv4 address on the first network.
        type: string
        pick: {from: addresses, when: {version: [4], "OS-EXT-IPS:type": [fixed, null]}, take: addr}
      primary_ipv6:
        description: The first fixed IPv6 address on the first network.
        type: string
        pick: {from: addresses, when: {version: [6], "OS-EXT-IPS:type": [fixed, null]}, take: addr}
      rebuild_on_image_change:
        description: An edit to the image rebuilds the server in place, which wipes its disk and keeps its id and ports.
        type: bool
        place: local
        default: false
    since: {"2.19": [description], "2.52": [tags], "2.63": [trusted_image_certificates], "2.74": [host], "2.90": [hostname]}
    attributes:
      hypervisor_hostname: {follows: [desired_status, flavor_id, image_id]}
      host_id: {follows: [desired_status, flavor_id, image_id]}
      compute_host: {follows: [desired_status, flavor_id, image_id]}
      launched_at: {follows: [desired_status, flavor_id, image_id]}
      task_state: {follows: [desired_status, flavor_id, image_id]}
      vm_state: {follows: [desired_status, flavor_id, image_id]}
      power_state: {follows: [desired_status, flavor_id, image_id]}
      locked_reason: {follows: [is_locked]}
      name: {filter: name, filter_is_regex: true}
      description: &unfiltered {filter: null}
      flavor: {<<: *unfiltered, follows: [flavor_id]}
      access_ipv4: {compare: [ip, empty], refuses_null: true}
      access_ipv6: {compare: [ip, empty], refuses_null: true}
      admin_password:
        shown_once: true
        via:
          inline_on_create: true
          set: [{path: *server_action, body: {changePassword: {adminPass: "{value}"}}}]
      availability_zone: {create_wire: availability_zone}
      block_device_mapping: {type: list, fields: {tag: {since: "2.42"}, volume_type: {since: "2.67"}}}
      config_drive: {type: bool, default: false, synonyms: [[false, ""]]}
      disk_config: {compare: [case], default: MANUAL}
      flavor_id:
        type: string
        ref: compute/flavor
        filter: flavor
        via:
          inline_on_create: true
          # Later microversions show a copy of the flavor without its id.
          get: {microversion: "2.46", reply: server.flavor.id}
          changes_with: flavor
          set:
            - path: *server_action
              # A resize that does not repeat the disk configuration resets it.
              body: {resize: {flavorRef: "{value}", "OS-DCF:diskConfig": "{disk_config}"}}
              until: {task_state: [null]}
              expect: {flavor_id: ["{value}"]}
            - path: *server_action
              body: {confirmResize: null}
              when: {status: [VERIFY_RESIZE]}
              until: {status: [ACTIVE, SHUTOFF]}
              expect: {flavor_id: ["{value}"]}
      hostname: {filter: null, wire: hostname, read: "OS-EXT-SRV-ATTR:hostname"}
      image_id:
        type: string
        read: image.id
        ref: image/image
        filter: image
        compare: [empty]
        access: create_only
        refuses_null: true
        updatable_if: rebuild_on_image_change
        warning: >-
          The server is rebuilt from the new image, which wipes its root disk. The plan shows an update,
          so `prevent_destroy` does not stop it.
        via:
          inline_on_create: true
          set:
            - {path: *server_action, body: {rebuild: {imageRef: "{value}"}}, until: *idle, expect: {status: [ACTIVE, SHUTOFF]}}
      image: {filter: null, follows: [image_id]}
      is_locked:
        clear: false
        default: false
        via:
          is_lock: true
          set:
            - {path: *server_action, body: {lock: null}, when: {value: [true]}}
            - {path: *server_action, body: {unlock: null}, when: {value: [false, null]}}
      key_name: {ref: compute/keypair}
      metadata:
        type: map
        items: string
        via:
          inline_on_create: true
          set: [{path: "/servers/{id}/metadata", body: {metadata: "{value}"}}]
          remove: {method: DELETE, path: "/servers/{id}/metadata/{item}"}
      networks:
        fields:
          uuid: {ref: network/network}
          port: {ref: network/port}
          tag: {since: "2.42"}
      attached_volumes: {is_witness: true}
      server_groups: {not_in_list: true, since: "2.71"}
      scheduler_hints: {type: object, place: beside}
      security_groups:
        omits_empty: true
        type: set
        item_key: name
        via:
          inline_on_create: true
          # The server itself shows names alone. Both actions also take an id as the name.
          list: {path: "/servers/{id}/os-security-groups", reply: security_groups}
          add_first: true
          add: {path: *server_action, body: {addSecurityGroup: {name: "{item.name}"}}}
          remove: {path: *server_action, body: {removeSecurityGroup: {name: "{item.name}"}}}
      tags:
        type: set
        items: string
        via:
          inline_on_create: true
          set: &set_tags [{method: PUT, path: "/servers/{id}/tags", body: {tags: "{value}"}}]
        before: {type: set, items: string, since: "2.26", via: {set: *set_tags}}
      trusted_image_certificates: {type: set, items: string}
      user_data: {create_wire: user_data, type: string, encoding: base64}
      fault: {omits_empty: true}
    actions:
      reboot:
        description: Restarts the server. `type` is `SOFT` or `HARD`.
        inputs:
          type: {type: string, default: SOFT}
        steps:
          - progress: Rebooting ({inputs.type})
            path: *server_action
            body: {reboot: {type: "{inputs.type}"}}
            until: *idle
            expect: {status: [ACTIVE]}
      rebuild:
        description: Wipes the root disk and installs an image, by default the same one. The id and ports stay.
        inputs:
          image_id: {type: string, default: "{image_id}"}
          key_name: {type: string, since: "2.54"}
          user_data_base64: {type: string, secret: true, since: "2.57"}
        steps:
          - progress: Rebuilding from the image {inputs.image_id}
            path: *server_action
            body: {rebuild: {imageRef: "{inputs.image_id}", key_name: "{inputs.key_name}", user_data: "{inputs.user_data_base64}"}}
            until: *idle
            expect: {status: [ACTIVE, SHUTOFF]}
      snapshot:
        description: Makes an image of the server, which no resource manages.
        inputs:
          name: {type: string, required: true}
          metadata: {type: map, items: string}
        steps:
          - progress: Making the image {inputs.name}
            path: *server_action
            since: "2.45"
            body: {createImage: {name: "{inputs.name}", metadata: "{inputs.metadata}"}}
            until: *idle
        # An image that still lacks its data counts as ready.
        makes: {type: image/image, reply: image_id, until: {status: [active]}}
      migrate:
        description: Stops the server, moves it to another host and confirms the move. By default, only for administrators.
        inputs:
          host: {type: string, since: "2.56"}
        steps:
          - progress: Migrating
            path: *server_action
            body: {migrate: {host: "{inputs.host}"}}
            until: *idle
            expect: {status: [VERIFY_RESIZE]}
          - progress: Confirming the migration
            path: *server_action
            body: {confirmResize: null}
            when: {status: [VERIFY_RESIZE]}
            until: {status: [ACTIVE, SHUTOFF]}

  server_action:
    id: request_id
    attributes: {server_id: *server}

  server_diagnostics:
    form: singleton
    key: null
    attributes: {server_id: *server}

  server_external_event:
    form: collection
    id: server_uuid
    add:
      id: {read: server_uuid, access: read_only}
    create: {body: {events: ["{fields}"]}, reply: events.0}
    status: null
    settable: [name, server_uuid, status, tag]
    attributes: {server_uuid: *server}

  server_group:
    page_by_offset: true
    list_matches_read: true
    required: [name, policy]
    settable: [name, policy, rules]
    since: {"2.64": [policy, rules]}
    create: {since: "2.64", before: {body: {server_group: {name: "{name}", policies: ["{policy}"]}}}}
    attributes:
      policy: {before: {read: policies.0, required: true}}
      rules: {type: object}

  server_interface:
    id: port_id
    queue_under: [server_id]
    settable: [server_id, fixed_ips, net_id, port_id, tag]
    since: {"2.49": [tag]}
    attributes:
      server_id: *server
      fixed_ips: {type: set, item_key: ip_address}
      net_id: {ref: network/network}
      port_id: {ref: network/port}

  server_ip:
    form: singleton
    operations: [read]
    list_key: null
    drop: [address, network_label, version]
    add:
      addresses: {access: read_only}
    attributes: {server_id: *server}

  server_migration:
    id: id
    operations: [read, list]
    attributes: {server_id: *server}

  server_remote_console:
    form: link
    keys: [server_id, protocol, type]
    create: {method: POST, body: {remote_console: {protocol: "{protocol}", type: "{type}"}}}
    settable: [server_id, protocol, type]
    secret: [url]
    attributes: {server_id: *server}

  service:
    unfiltered: [name]
    belongs_to: nobody
    # Deleting a service would remove its host from the cloud.
    operations: [update, list]
    microversion: {minimum: "2.53"}
    update: {body: "{fields}"}
    status: null
    settable: [binary, host, status, disabled_reason, is_forced_down]
    updatable: [status, disabled_reason, is_forced_down]

  share_attachment:
    id: share_id
    status: {ready: [inactive, active], failed: [error]}
    queue_under: [server_id]
    required: [share_id]
    settable: [server_id, share_id, tag]
    attributes:
      server_id: *server
      share_id: {ref: shared_file_system/share}

  usage:
    id: tenant_id
    list: {query: {detailed: "1"}}

  volume_attachment:
    id: volumeId
    update: {since: "2.85", body: {volumeAttachment: {volumeId: "{id}", delete_on_termination: "{delete_on_termination}"}}}
    status: {of: volume_id, ready: [in-use], failed: [error*]}
    # A new attachment has a new attachment_id, and only delete_on_termination changes in place.
    witnesses:
      - {of: volume_id, in: attachments, shows: {attachment_id: attachment_id, server_id: server_id, device: device}}
      - {of: server_id, in: attached_volumes, shows: {id: volume_id, delete_on_termination: delete_on_termination}}
    queue_under: [server_id]
    required: [volume_id]
    settable: [server_id, volume_id, delete_on_termination, device, tag]
    updatable: [delete_on_termination]
    since: {"2.49": [tag], "2.79": [delete_on_termination]}
    attributes:
      server_id: *server
      volume_id: {ref: block_storage/volume}
      delete_on_termination: {type: bool, default: false}

added_types:
  flavor_access:
    form: link
    path: /flavors/{flavor_id}/os-flavor-access
    keys: [flavor_id, project_id]
    operations: [create, delete, list]
    list_key: flavor_access
    create: {method: POST, path: "/flavors/{flavor_id}/action", body: {addTenantAccess: {tenant: "{project_id}"}}}
    delete: {method: POST, path: "/flavors/{flavor_id}/action", body: {removeTenantAccess: {tenant: "{project_id}"}}}
    attributes:
      flavor_id: {type: string, place: path, required: true, ref: compute/flavor}
      project_id: {type: string, wire: tenant_id, required: true, ref: identity/project}
