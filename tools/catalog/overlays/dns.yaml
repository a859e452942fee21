# From Designate's API adapters.
anchors:
  - &text {type: string}
  - &name {type: string, access: create_only, required: true, compare: [case, trailing_dot]}
  - &served {ready: [ACTIVE], failed: [ERROR], gone: [DELETED]}
  - &task {ready: [COMPLETE], failed: [ERROR], reason: message}

types:
  blacklist:
    belongs_to: nobody
    name: pattern
    required: [pattern]
    unique: [pattern]
    attributes: {pattern: *text}

  # The PTR record of a floating address.
  floating_ip:
    path: /reverse/floatingips/{region}:{floatingip_id}
    aliases: [ptr_record]
    form: singleton
    operations: [read, update, delete]
    list_key: null
    update_style: configured
    delete: {method: PATCH, body: {ptrdname: null}}
    # An address without a record reads as one with no name, and unsetting that is a 404.
    only_if: {ptrdname: ["*"]}
    settable: [ptrdname, description, ttl]
    required: [ptrdname]
    add:
      region: {type: string, place: path, access: create_only, required: true}
      floatingip_id: {type: string, place: path, access: create_only, required: true, ref: network/ip}
    attributes:
      ptrdname: {type: string, compare: [case, trailing_dot]}

  limit:
    form: singleton
    operations: [read]
    key: null
    drop: [id]

  quota:
    path: /quotas/{project_id}
    form: singleton
    operations: [read, update, delete]
    id: null
    headers: {X-Auth-All-Projects: "true"}
    drop: [id, project]
    add:
      project_id: {aliases: [project], type: string, place: path, access: create_only, required: true, ref: identity/project}

  recordset:
    unfiltered: [description]
    status: *served
    list_matches_read: true
    unique: [name, type]
    settable: [name, type, records, ttl, description]
    advice:
      - status: 400
        message: "*TXT*"
        next_step: >-
          Put a TXT record's text in double quotes of its own, as in `records = ["\"v=spf1 -all\""]`, and
          escape the quotes inside it.
    add:
      version: {type: int, access: read_only}
    attributes:
      created_at: {wire: null}
      name: *name
      # Designate takes a create without them.
      records: {type: set, items: string, compare: [ip], takes_other_text: true, refuses_null: true}
      type: {type: string, access: create_only, required: true}

  tld:
    unfiltered: [description]
    belongs_to: nobody
    required: [name]
    unique: [name]

  tsigkey:
    belongs_to: nobody
    required: [name, algorithm, secret, scope, resource_id]
    unique: [name]
    attributes: {secret: *text, name: {filter_has_syntax: true}}

  zone:
    unfiltered: [description]
    status: *served
    unique: [name]
    settable: [name, type, attributes, email, description, ttl, masters, delete_shares]
    create_only: [type]
    add:
      version: {type: int, access: read_only}
      transferred_at: {access: read_only}
    delete: {headers: {X-Designate-Delete-Shares: "{delete_shares}"}}
    attributes:
      name: *name
      attributes: {items: string}
      delete_shares: {wire: null, place: path, never_returned: true}
      masters: {type: set, items: string}
      type: {type: string, default: PRIMARY}

  zone_export:
    unfiltered: [message]
    create: {path: "/zones/{zone_id}/tasks/export", body: false}
    status: *task
    drop: [metadata]
    settable: [zone_id]
    required: [zone_id]
    add:
      location: {type: string, access: read_only}

  # Destroy removes the record of the import, and leaves the zone that it made.
  zone_import:
    create: {content: [zone_file], media_type: text/dns}
    status: *task
    drop: [metadata]
    settable: []
    add:
      zone_file: {type: string, place: content, access: create_only, required: true, never_returned: true}

  zone_nameserver:
    id: hostname
    attributes:
      id: {read: hostname}

  zone_share:
    unfiltered: [target_project_id]
    name: target_project_id
    settable: [target_project_id]
    required: [target_project_id]
    unique: [target_project_id]

  zone_transfer_accept:
    unfiltered: [status]
    status: {ready: [COMPLETE], failed: [ERROR]}
    drop: [version]
    settable: [zone_transfer_request_id, key]
    required: [zone_transfer_request_id, key]
    attributes:
      key: {type: string, secret: true, never_returned: true}

  zone_transfer_request:
    create: {path: "/zones/{zone_id}/tasks/transfer_requests"}
    update: {method: PATCH}
    drop: [version]
    settable: [zone_id, target_project_id, description]
    updatable: [description]
    required: [zone_id]
    secret: [key]
