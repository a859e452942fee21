endpoint:
  project_in_url: true
  microversion_name: shared-file-system
  microversion_header: X-OpenStack-Manila-API-Version

anchors:
  - &available {ready: [available], failed: ["error*", "*_error"], gone: [deleted]}
  - &detailed {path: $path/detail}
  - &name {type: string, filter: name}
  # An update leaves out what is null.
  - &text {type: string, clear: ""}
  # Groups are refused without it below 2.55, and replicas below 2.56.
  - &experimental {X-OpenStack-Manila-API-Experimental: "True"}
  - &quotas
    share_groups: {since: "2.40"}
    share_group_snapshots: {since: "2.40"}
    share_replicas: {since: "2.53"}
    replica_gigabytes: {since: "2.53"}
    per_share_gigabytes: {since: "2.62"}
    backups: {since: "2.80"}
    backup_gigabytes: {since: "2.80"}

every_attribute:
  share_server_id: {ref: null}
  neutron_net_id: {ref: network/network}

types:
  access_rule:
    operations: [create, read, update, delete, list]
    create: {path: "/shares/{share_id}/action"}
    update: {body: {update_access: "{fields}"}, since: "2.88"}
    delete:
      method: POST
      path: /shares/{share_id}/action
      # Lifts the rule's own lock. One that was placed apart from it still stops the delete.
      body: {deny_access: {access_id: "{id}", unrestrict: "{lock_deletion}"}}
    advice:
      - {status: 403, message: "*has been locked*", next_step: "Remove the rule's resource lock, or apply `lock_deletion = true` if the lock is the rule's own."}
    list: {query: {share_id: "{share_id}"}}
    status: {attribute: state, ready: [active], failed: [error], gone: [deleted]}
    drop: [access_list]
    updatable: [access_level]
    read_only: [access_key, state]
    required: [share_id, access_type, access_to]
    never_returned: [lock_visibility, lock_deletion, lock_reason]
    attributes:
      access_level: {default: rw, clear: rw}
      access_to: {takes_other_text: true, compare: [ip]}
      lock_deletion: {since: "2.82"}
      lock_visibility: {since: "2.82"}
      lock_reason: {type: string, since: "2.82"}
      share_id: {filter: null}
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
    page_by_offset: true
    headers: *experimental
    microversion: {minimum: "2.31", preferred: "2.55"}
    attributes:
      group_snapshot_id: {ref: shared_file_system/share_group_snapshot}

  quota_class_set:
    path: /quota-class-sets/{name}
    form: singleton
    microversion: {preferred: "2.80"}
    drop: [id]
    add:
      name: {aliases: [id], type: string, place: path, access: create_only, required: true}
    attributes: *quotas

  quota_set:
    microversion: {preferred: "2.80"}
    list_key: null
    drop: [reservation, usage]
    attributes: *quotas

  resource_lock:
    settable: [resource_id, resource_type, resource_action, lock_reason]
    updatable: [resource_action, lock_reason]
    required: [resource_id]
    create: {defaults: {resource_type: share}}
    attributes:
      resource_type: {default: share}
      resource_action: {default: delete, clear: delete}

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
    unfiltered: [host, share_server_id]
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
    create_only: [share_protocol, snapshot_id, availability_zone, share_group_id, share_network_id, share_type]
    required: [share_protocol, size]
    update:
      body: {share: {display_name: "{name}", display_description: "{description}", is_public: "{is_public}"}}
    delete: {query: {share_group_id: "{share_group_id}"}}
    attributes:
      name: *text
      description: *text
      is_public: {default: false, clear: false}
      share_group_id: {since: "2.31"}
      share_type: {ref: shared_file_system/share_type, name_in: share_type_name}
      snapshot_id: {ref: shared_file_system/share_snapshot}
      share_protocol: {compare: [case]}
      size:
        via:
          inline_on_create: true
          set:
            - {path: "$path/{id}/action", body: {extend: {new_size: "{value}"}}, when: {size: {below: "{value}"}}}
            - {path: "$path/{id}/action", body: {shrink: {new_size: "{value}"}}, when: {size: {above: "{value}"}}}
      metadata: &metadata
        items: string
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/metadata", body: {metadata: "{value}"}}]
          remove: {method: DELETE, path: "$path/{id}/metadata/{item}", body: false}

  share_group:
    page_by_offset: true
    headers: *experimental
    list: *detailed
    status: *available
    updatable: [name, description]
    read_only: [consistent_snapshot_support, project_id]
    add:
      name: {<<: *name, access: writable}
    attributes:
      share_group_snapshot_id: {wire: source_share_group_snapshot_id}
      share_group_type_id: {ref: shared_file_system/share_group_type}
      share_types: {type: set, items: string, ref: shared_file_system/share_type}

  share_group_snapshot:
    page_by_offset: true
    headers: *experimental
    list: *detailed
    status: *available
    settable: [name, description, share_group_id]
    updatable: [name, description]
    required: [share_group_id]
    attributes:
      members: {type: list}

  share_network:
    page_by_offset: true
    # From 2.51 a read no longer shows the network and subnet that a create or update takes.
    microversion: {preferred: "2.50"}
    list: *detailed
    read_only: [project_id, share_network_subnets]
    attributes:
      neutron_net_id: {needs: [neutron_subnet_id]}
      neutron_subnet_id: {needs: [neutron_net_id]}

  share_network_subnet:
    settable: [availability_zone, neutron_net_id, neutron_subnet_id, metadata]
    attributes:
      mtu: {type: int}
      metadata: {<<: *metadata, since: "2.78"}

  share_replica:
    page_by_offset: true
    headers: *experimental
    microversion: {minimum: "2.11", preferred: "2.56"}
    list: *detailed
    status: *available
    settable: [share_id, share_network_id, availability_zone]
    required: [share_id]
    add:
      availability_zone: {type: string}
    attributes:
      share_id: {filter: share_id}
      share_network_id: {since: "2.72"}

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
      name: {<<: [*name, *text]}
      force: {type: bool, never_returned: true}
    attributes:
      description: *text
      share_id: {filter: share_id}
      metadata: {<<: *metadata, since: "2.73"}

  share_snapshot_instance:
    list: *detailed

  share_transfer:
    list_key: transfers
    list: *detailed
    settable: [name, share_id]
    required: [share_id]
    attributes:
      share_id: {read: resource_id, filter: resource_id}
      # Set only once the transfer has been accepted, after which no list shows it.
      destination_project_id: {filter: null}

  share_type:
    unlisted: {is_public: all}
    microversion: {minimum: "2.7", preferred: "2.50"}
    update: {since: "2.50"}
    list: {query: {is_public: all}}
    unique: [name]
    read_only: [is_default, required_extra_specs]
    required: [name, extra_specs]
    add:
      name: {type: string}
    attributes:
      description: {<<: *text, since: "2.41"}
      is_public: {default: true, clear: true, filter: null}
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
  security_service:
    page_by_offset: true
    path: /security-services
    key: security_service
    list_key: security_services
    microversion: {preferred: "2.76"}
    list: *detailed
    attributes:
      id: {access: read_only}
      name: *name
      description: {type: string}
      type: {type: string, required: true, filter: type}
      dns_ip: {type: string, filter: dns_ip}
      server: {type: string, filter: server}
      domain: {type: string, filter: domain}
      user: {type: string, filter: user}
      password: {type: string, secret: true}
      ou: {type: string, since: "2.44"}
      default_ad_site: {type: string, since: "2.76"}
      project_id: {type: string, access: read_only, ref: identity/project}
      created_at: {type: string, access: read_only}
      updated_at: {type: string, access: read_only}

  share_group_type:
    path: /share-group-types
    operations: [create, read, delete, list]
    key: share_group_type
    list_key: share_group_types
    microversion: {minimum: "2.31", preferred: "2.55"}
    headers: *experimental
    list: {query: {is_public: all}}
    unique: [name]
    attributes:
      id: {access: read_only}
      name: {type: string, required: true}
      is_public: {type: bool, default: true}
      is_default: {type: bool, access: read_only}
      share_types: {type: set, items: string, required: true, ref: shared_file_system/share_type}
      group_specs:
        type: map
        items: string
        via:
          inline_on_create: true
          set: [{path: "$path/{id}/group-specs", body: {group_specs: "{value}"}}]
          remove: {method: DELETE, path: "$path/{id}/group-specs/{item}", body: false}

  share_group_type_access:
    path: /share-group-types/{share_group_type_id}/access
    form: link
    operations: [create, delete, list]
    list_key: share_group_type_access
    keys: [share_group_type_id, project_id]
    microversion: {minimum: "2.31", preferred: "2.55"}
    headers: *experimental
    create:
      method: POST
      path: &group_type_action /share-group-types/{share_group_type_id}/action
      body: {addProjectAccess: {project: "{project_id}"}}
    delete: {method: POST, path: *group_type_action, body: {removeProjectAccess: {project: "{project_id}"}}}
    attributes:
      share_group_type_id:
        {type: string, place: path, access: create_only, required: true, ref: shared_file_system/share_group_type}
      project_id: {type: string, required: true, ref: identity/project}

  share_network_security_service:
    path: /share-networks/{share_network_id}/action
    form: link
    operations: [create, delete, list]
    list_key: security_services
    keys: [share_network_id, security_service_id]
    microversion: {preferred: "2.63"}
    create: {method: POST, body: {add_security_service: {security_service_id: "{security_service_id}"}}}
    delete: {method: POST, body: {remove_security_service: {security_service_id: "{security_service_id}"}}}
    list: {path: /security-services, query: {share_network_id: "{share_network_id}"}}
    attributes:
      share_network_id:
        {type: string, place: path, access: create_only, required: true, ref: shared_file_system/share_network}
      security_service_id: {read: id, type: string, required: true, ref: shared_file_system/security_service}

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
