endpoint:
  version: v3
  project_in_url: true
  microversion_name: volume

anchors:
  - &volume_action /volumes/{id}/action
  - &volume {ref: block_storage/volume}
  - &volume_type {ref: block_storage/type}
  - &project {ref: identity/project}
  - &available {ready: [available], failed: [error*], gone: [deleted]}
  - &text_map {type: map, items: string}

types:
  attachment:
    unfiltered: [status]
    list: {path: /attachments/detail}
    status: {ready: [reserved, attaching, attached], failed: [error*], gone: [deleted, detached]}
    required: [volume_id]
    settable: [volume_id, instance, attach_mode, connector]
    updatable: [connector]
    never_returned: [connector]
    secret: [connection_info]
    since: {"3.54": [attach_mode]}
    attributes:
      attach_mode: {wire: attach_mode, create_wire: mode}
      attached_at: {wire: attached_at, follows: [connector]}
      connector: {type: object}
      detached_at: {wire: detached_at}
      instance: {create_wire: instance_uuid, ref: compute/server}
      volume_id: {create_wire: volume_uuid, ref: block_storage/volume}

  availability_zone: {id: zoneName}

  backup:
    unfiltered: [project_id]
    list: {path: /backups/detail}
    status: {<<: *available, reason: fail_reason}
    timeout_minutes: 60
    required: [volume_id]
    settable: [name, description, metadata, availability_zone, container, force, is_incremental, snapshot_id, volume_id]
    updatable: [name, description, metadata]
    never_returned: [force]
    since: {"3.43": [metadata], "3.51": [availability_zone]}
    update: {since: "3.9"}
    attributes:
      is_incremental: {create_wire: incremental, default: false}
      metadata: *text_map
      snapshot_id: {ref: block_storage/snapshot}
      volume_id: *volume

  block_storage_summary: {form: singleton, key: volume-summary}

  capabilities:
    form: singleton
    path: /capabilities/{host}
    add:
      host: {type: string, place: path, required: true}

  cluster:
    id: name
    list: {path: /clusters/detail}
    status: null

  consistency_group:
    # From 3.6, a name and description can both be emptied.
    microversion: {preferred: "3.6"}
    list: {path: /consistencygroups/detail}
    delete: {method: POST, path: "/consistencygroups/{id}/delete", body: {consistencygroup: {force: false}}}
    status: *available
    required: [volume_types]
    settable: [name, description, availability_zone, volume_types]
    updatable: [name, description]
    drop: [add_volumes, remove_volumes]
    attributes:
      name: {clear: ""}
      description: {clear: ""}
      volume_types: {type: set, items: string, joined_by: ",", ref: block_storage/type}

  consistency_group_snapshot:
    page_by_offset: true
    list: {path: /cgsnapshots/detail}
    status: *available
    required: [consistencygroup_id]
    settable: [name, description, consistencygroup_id]
    attributes:
      consistencygroup_id: {ref: block_storage/consistency_group}

  default_type:
    form: singleton
    path: /default-types/{project_id}
    root: versioned
    operations: [create, read, update, delete]
    create: &set_default {method: PUT, body: {default_type: {volume_type: "{volume_type_id}"}}}
    update: *set_default
    required: [project_id, volume_type_id]
    drop: [id]
    attributes:
      project_id: {place: path, access: create_only, ref: identity/project}
      volume_type_id: *volume_type

  extension: {id: alias}

  group:
    add:
      name: {type: string, clear: ""}
    read: {query: {list_volume: "true"}}
    list: {path: /groups/detail}
    delete: {method: POST, path: "/groups/{id}/action", body: {delete: {delete-volumes: false}}}
    status: *available
    required: [group_type, volume_types]
    settable: [name, description, availability_zone, group_type, volume_types, volumes]
    updatable: [name, description]
    drop: [add_volumes, remove_volumes]
    attributes:
      description: {clear: ""}
      group_type: {ref: block_storage/group_type}
      volume_types: {type: set, items: string, ref: block_storage/type}
      volumes:
        type: set
        items: string
        ref: block_storage/volume
        via:
          add: {method: PUT, body: {group: {add_volumes: "{item}"}}, until: {status: [available]}}
          remove: {method: PUT, body: {group: {remove_volumes: "{item}"}}, until: {status: [available]}}
          remove_before_delete: true

  group_snapshot:
    list: {path: /group_snapshots/detail}
    status: *available
    required: [group_id]
    settable: [name, description, group_id]
    attributes:
      group_id: {ref: block_storage/group}

  group_type:
    belongs_to: nobody
    add:
      name: {type: string}
    list: {query: {is_public: None}}
    unique: [name]
    required: [name]
    attributes:
      description: {clear: ""}
      is_public: {default: true, filter: null}
      group_specs:
        <<: *text_map
        via:
          inline_on_create: true
          set: [{path: "/group_types/{id}/group_specs", body: {group_specs: "{value}"}}]
          remove: {method: DELETE, path: "/group_types/{id}/group_specs/{item}"}

  limits: {form: singleton}

  manageable_snapshot: &manageable
    id: reference.source-name
    list: {query: {host: "{host}"}}
    add:
      host: {type: string, place: path, required: true}
  manageable_volume: *manageable

  message: {operations: [read, list], key: message}

  pools:
    id: name
    path: /scheduler-stats/get_pools
    list: {query: {detail: "true"}}

  qos_spec:
    belongs_to: nobody
    unique: [name]
    required: [name]
    create_only: [name]
    attributes:
      consumer: {default: back-end}
      specs:
        <<: *text_map
        via:
          set: [{method: PUT, body: {qos_specs: "{value}"}}]
          remove: {method: PUT, path: "/qos-specs/{id}/delete_keys", body: {keys: "{items}"}}

  quota_class_set:
    belongs_to: nobody
    form: singleton
    path: /os-quota-class-sets/{name}
    operations: [read, update]
    add:
      name: {type: string, place: path, access: create_only, required: true}

  quota_set:
    form: singleton
    operations: [read, update, delete]
    drop: [reservation, usage]
    attributes: {project_id: *project}

  resource_filter: {id: resource}
  service: {id: host, status: null}

  snapshot:
    unfiltered: [project_id]
    list: {path: /snapshots/detail}
    list_matches_read: true
    status: *available
    required: [volume_id]
    settable: [name, description, metadata, is_forced, volume_id]
    updatable: [name, description]
    never_returned: [is_forced]
    attributes:
      is_forced: {type: bool}
      metadata:
        <<: *text_map
        via:
          inline_on_create: true
          set: [{path: "/snapshots/{id}/metadata", body: {metadata: "{value}"}}]
          remove: {method: DELETE, path: "/snapshots/{id}/metadata/{item}"}
      volume_id: *volume

  transfer:
    page_by_offset: true
    microversion: {minimum: "3.55"}
    list: {path: /volume-transfers/detail}
    required: [volume_id]
    settable: [name, no_snapshots, volume_id]
    secret: [auth_key]
    attributes:
      no_snapshots: {type: bool, default: false}
      volume_id: *volume

  type:
    belongs_to: nobody
    aliases: [volume_type]
    list: {query: {is_public: None}}
    unique: [name]
    required: [name]
    add:
      name: {type: string}
      qos_specs_id: {access: read_only}
    attributes:
      description: {clear: ""}
      is_public:
        wire: is_public
        create_wire: os-volume-type-access:is_public
        aliases: ["os-volume-type-access:is_public"]
        default: true
        filter: null
      extra_specs:
        <<: *text_map
        via:
          inline_on_create: true
          set: [{path: "/types/{id}/extra_specs", body: {extra_specs: "{value}"}}]
          remove: {method: DELETE, path: "/types/{id}/extra_specs/{item}"}

  type_encryption:
    belongs_to: nobody
    form: singleton
    list_key: null
    operations: [create, read, update, delete]
    create: {method: POST}
    read: {reply: ""}
    # Cinder wants a last segment here, and does not look at it.
    update: {path: "/types/{volume_type_id}/encryption/provider"}
    delete: {path: "/types/{volume_type_id}/encryption/provider"}
    # A type without encryption answers 200 and an empty object.
    only_if: {control_location: [front-end, back-end]}
    required: [provider, control_location]
    settable: [volume_type_id, cipher, control_location, key_size, provider]
    attributes:
      key_size: {type: int}
      volume_type_id: *volume_type

  volume:
    unfiltered: [created_at, project_id, updated_at, user_id]
    list: {path: /volumes/detail}
    list_matches_read: true
    status:
      ready: [available, in-use, reserved, awaiting-transfer, maintenance]
      failed: [error*]
      gone: [deleted]
    # Cinder refuses to delete a member of a group.
    queue_under: [consistency_group_id, group_id]
    force_destroy: {removes: the volume's snapshots, query: {cascade: true}}
    advice:
      - status: 400
        message: "*must not*have snapshots*"
        next_step: Detach the volume. If it has snapshots, delete them, or apply `force_destroy = true` first.
    before_delete:
      - method: PUT
        path: /consistencygroups/{consistency_group_id}
        body: {consistencygroup: {remove_volumes: "{id}"}}
        when: {consistency_group_id: ["*-*"]}
        until: {group_id: [null]}
        undo:
          method: PUT
          path: /consistencygroups/{consistency_group_id}
          body: {consistencygroup: {add_volumes: "{id}"}}
      - method: PUT
        path: /groups/{group_id}
        body: {group: {remove_volumes: "{id}"}}
        when: {group_id: ["*-*"]}
        until: {group_id: [null]}
        undo: {method: PUT, path: "/groups/{group_id}", body: {group: {add_volumes: "{id}"}}}
    settable:
      [name, description, metadata, availability_zone, backup_id, consistency_group_id, group_id, image_id,
       is_bootable, scheduler_hints, size, snapshot_id, source_volume_id, volume_type]
    updatable: [name, description, metadata]
    never_returned: [backup_id, scheduler_hints]
    since: {"3.13": [group_id], "3.47": [backup_id]}
    attributes:
      volume_type_id: {follows: [volume_type]}
      attachments: {is_witness: true}
      backup_id: {ref: block_storage/backup}
      # A consistency group is a group underneath, so a volume in one shows both ids.
      consistency_group_id:
        ref: block_storage/consistency_group
        follows: [group_id]
        via:
          inline_on_create: true
          set:
            - method: PUT
              path: /consistencygroups/{consistency_group_id}
              body: {consistencygroup: {remove_volumes: "{id}"}}
              when: {consistency_group_id: ["*-*"]}
              until: {consistency_group_id: [null]}
            - method: PUT
              path: /consistencygroups/{value}
              body: {consistencygroup: {add_volumes: "{id}"}}
              when: {value: ["*-*"]}
              until: {consistency_group_id: ["{value}"]}
      group_id:
        ref: block_storage/group
        follows: [consistency_group_id]
        via:
          inline_on_create: true
          set:
            - method: PUT
              path: /groups/{group_id}
              body: {group: {remove_volumes: "{id}"}}
              when: {group_id: ["*-*"]}
              until: {group_id: [null]}
            - method: PUT
              path: /groups/{value}
              body: {group: {add_volumes: "{id}"}}
              when: {value: ["*-*"]}
              until: {group_id: ["{value}"]}
      image_id: {read: volume_image_metadata.image_id, ref: image/image}
      is_bootable:
        clear: false
        type: bool
        via:
          set: [{path: *volume_action, body: {os-set_bootable: {bootable: "{value}"}}}]
      metadata: *text_map
      scheduler_hints: {type: object, place: beside}
      size:
        checks:
          - when: {size: {below: "{present}"}}
            message: >-
              A volume cannot shrink, and this one has {present} GiB. Write at least that. For a new and empty
              volume of {size} GiB, mark this one with the `taint` command.
        via:
          inline_on_create: true
          set:
            - path: *volume_action
              body: {os-extend: {new_size: "{value}"}}
              until: &settled {status: [available, in-use]}
              expect: {size: ["{value}"]}
      snapshot_id: {ref: block_storage/snapshot}
      source_volume_id: *volume
      volume_type:
        via:
          inline_on_create: true
          set:
            - {path: *volume_action, body: {os-retype: {new_type: "{value}", migration_policy: on-demand}}, until: *settled}
    actions:
      revert:
        description: Puts the data of its latest snapshot back in a volume that is not attached.
        inputs:
          snapshot_id: {type: string, required: true}
        steps:
          - progress: Reverting to the snapshot {inputs.snapshot_id}
            path: *volume_action
            since: "3.40"
            body: {revert: {snapshot_id: "{inputs.snapshot_id}"}}
            until: {status: [available]}

added_types:
  qos_association:
    belongs_to: nobody
    form: link
    path: /qos-specs/{qos_spec_id}/associations
    keys: [qos_spec_id, volume_type_id]
    operations: [create, delete, list]
    list_key: qos_associations
    create: {method: GET, path: "/qos-specs/{qos_spec_id}/associate", query: {vol_type_id: "{volume_type_id}"}, body: false}
    delete: {method: GET, path: "/qos-specs/{qos_spec_id}/disassociate", query: {vol_type_id: "{volume_type_id}"}}
    attributes:
      qos_spec_id: {type: string, place: path, required: true, ref: block_storage/qos_spec}
      volume_type_id: {type: string, wire: id, required: true, ref: block_storage/type}

  type_access:
    aliases: [volume_type_access]
    form: link
    path: /types/{volume_type_id}/os-volume-type-access
    keys: [volume_type_id, project_id]
    operations: [create, delete, list]
    list_key: volume_type_access
    create: {method: POST, path: "/types/{volume_type_id}/action", body: {addProjectAccess: {project: "{project_id}"}}}
    delete: {method: POST, path: "/types/{volume_type_id}/action", body: {removeProjectAccess: {project: "{project_id}"}}}
    attributes:
      volume_type_id: {type: string, place: path, required: true, ref: block_storage/type}
      project_id: {type: string, required: true, ref: identity/project}
