endpoint:
  project_in_url: true
  microversion_name: shared-file-system
  microversion_header: X-OpenStack-Manila-API-Version

anchors:
  - &available {ready: [available], failed: ["error*", "*_error"], gone: [deleted]}
  - &detailed {path: $path/detail}
  - &name {type: string, filter: name}

every_attribute:
  share_server_id: {ref: null}
  neutron_net_id: {ref: network/network}

types:
  access_rule:
    create: {path: "/shares/{share_id}/action"}
    delete: {method: POST, path: "/shares/{share_id}/action", body: {deny_access: {access_id: "{id}"}}}
    status: {attribute: state, ready: [active], failed: [error], gone: [deleted]}
    drop: [access_list]
    read_only: [access_key, state]
    required: [share_id, access_type, access_to]
    never_returned: [lock_visibility, lock_deletion, lock_reason]
    attributes:
      access_level: {default: rw}
      access_to: {compare: [ip]}
      lock_reason: {type: string}
      metadata:
        items: string
        via:
          inline_on_create: true
          set: [{method: PUT, path: "$path/{id}/metadata", body: {metadata: "{value}"}}]
          remove: {method: DELETE, path: "$path/{id}/metadata/{item}", body: false}

  limit:
    form: singleton
    operations: [read]
    key: limits.absolute
    list_key: null
    drop: [id]

  member:
    attributes:
      group_snapshot_id: {ref: shared_file_system/share_group_snapshot}

  quota_class_set:
    path: /quota-class-sets/{name}
    form: singleton
    microversion: {preferred: "2.80"}
    drop: [id]
    add:
      name: {aliases: [id], type: string, place: path, access: create_only, required: true}

  quota_set:
    microversion: {preferred: "2.80"}
    list_key: null
    drop: [reservation, usage]

  resource_lock:
    settable: [resource_id, resource_type, resource_action, lock_reason]
    updatable: [resource_action, lock_reason]
    required: [resource_id]

  service:
    name: host
    update: {path: "$path/{action}", body: {host: "{host}", binary: "{binary}"}}
    settable: [host, binary]
    create_only: [host, binary]
    required: [host, binary]
    add:
      # `enable` or `disable`.
      action: {type: string, place: path, required: true, never_returned: true}

  share:
    microversion: {preferred: "2.54"}
    list: *detailed
    status: *available
    drop: [display_name, display_description]
    settable:
      - name
      - description
      - is_public
      - size
      - metadata
      - availability_zone
      - share_group_id
      - share_network_id
      - share_protocol
      - share_type
      - snapshot_id
    create_only: [share_protocol, snapshot_id]
    required: [share_protocol, size]
    update:
      body: {share: {display_name: "{name}", display_description: "{description}", is_public: "{is_public}"}}
    attributes:
      share_protocol: {compare: [case]}
      size: {via: {inline_on_create: true, set: [{path: "$path/{id}/action", body: {extend: {new_size: "{value}"}}}]}}
      metadata: &metadata
        items: string
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/metadata", body: {metadata: "{value}"}}]
          remove: {method: DELETE, path: "$path/{id}/metadata/{item}", body: false}

  share_group:
    list: *detailed
    status: *available
    read_only: [consistent_snapshot_support, project_id]
    add:
      name: *name
    attributes:
      share_group_snapshot_id: {wire: source_share_group_snapshot_id}
      share_types: {type: set, items: string, ref: shared_file_system/share_type}

  share_group_snapshot:
    list: *detailed
    status: *available
    settable: [name, description, share_group_id]
    updatable: [name, description]
    required: [share_group_id]
    attributes:
      members: {type: list}

  share_network:
    list: *detailed
    read_only: [project_id, share_network_subnets]

  share_network_subnet:
    settable: [availability_zone, neutron_net_id, neutron_subnet_id, metadata]
    attributes:
      mtu: {type: int}

  share_replica:
    list: *detailed
    status: *available
    settable: [share_id, share_network_id, availability_zone]
    required: [share_id]
    add:
      availability_zone: {type: string}

  share_snapshot:
    microversion: {preferred: "2.73"}
    list: *detailed
    status: *available
    drop: [display_name, display_description]
    settable: [name, description, share_id, force, metadata]
    create_only: [share_id, force]
    required: [share_id]
    update: {body: {snapshot: {display_name: "{name}", display_description: "{description}"}}}
    add:
      name: *name
      force: {type: bool, never_returned: true}
    attributes:
      metadata: *metadata

  share_snapshot_instance:
    list: *detailed

  share_transfer:
    list_key: transfers
    list: *detailed
    settable: [name, share_id]
    required: [share_id]
    attributes:
      share_id: {read: resource_id, filter: resource_id}

  share_type:
    unlisted: {is_public: all}
    microversion: {minimum: "2.7", preferred: "2.50"}
    read_only: [is_default, required_extra_specs]
    required: [name, extra_specs]
    add:
      name: {type: string}
    attributes:
      extra_specs:
        items: string
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/extra_specs", body: {extra_specs: "{value}"}}]
          remove: {method: DELETE, path: "$path/{id}/extra_specs/{item}", body: false}

  storage_pool:
    id: name
    list: *detailed
    add:
      name: {type: string}
    attributes:
      id: {read: name}

added_types:
  share_type_access:
    path: /types/{share_type_id}/share_type_access
    form: link
    operations: [create, delete, list]
    list_key: share_type_access
    keys: [share_type_id, project_id]
    microversion: {minimum: "2.7"}
    create: {method: POST, path: "/types/{share_type_id}/action", body: {addProjectAccess: {project: "{project_id}"}}}
    delete: {method: POST, path: "/types/{share_type_id}/action", body: {removeProjectAccess: {project: "{project_id}"}}}
    attributes:
      share_type_id: {type: string, place: path, access: create_only, required: true, ref: shared_file_system/share_type}
      project_id: {type: string, required: true, ref: identity/project}
