endpoint:
  version: v1

anchors:
  - &active {ready: [ACTIVE], failed: [ERROR]}
  - &grant {type: object, required: true, fields: {users: {type: set, ref: identity/user}, project-access: {type: bool}}}
  - &secret {ref: key_manager/secret}

# Barbican lists its microversions only to a client that already sends one.
every_type:
  omits_empty: true
  microversion: null

types:
  container:
    id: container_ref
    id_is_url: true
    operations: [create, read, delete, list]
    create: {reply_id: container_ref}
    status: *active
    required: [type]
    settable: [name, type, secret_refs]
    attributes:
      name: {filter_has_syntax: true}
      secret_refs: {type: set}

  container_acl:
    form: singleton
    operations: [read, update, delete]
    update: {method: PUT}
    update_style: configured
    settable: [container_id, read]
    attributes:
      container_id: {ref: key_manager/container}
      read: *grant

  order:
    id: order_ref
    id_is_url: true
    operations: [create, read, delete, list]
    create: {reply_id: order_ref}
    status: {<<: *active, reason: error_reason}
    required: [type, meta]
    settable: [type, meta]
    add:
      container_ref: {}
      error_reason: {}
    attributes:
      meta: {type: object, fields: {bit_length: {type: int}, expiration: {compare: [time]}}}

  preferred_secret_store:
    id: secret_store_ref
    id_is_url: true
    status: null

  project_quota:
    form: singleton
    path: /project-quotas/{project_id}
    operations: [create, read, update, delete]
    create: {method: PUT}
    update_style: configured
    add:
      project_id: {type: string, place: path, access: create_only, required: true, ref: identity/project}
    attributes:
      cas: &count {type: int}
      consumers: *count
      containers: *count
      orders: *count
      secrets: *count

  quota: {form: singleton}

  secret:
    id: secret_ref
    id_is_url: true
    operations: [create, read, delete, list]
    create: {reply_id: secret_ref}
    status: *active
    settable:
      [name, algorithm, bit_length, expires_at, mode, payload, payload_content_encoding, payload_content_type,
       secret_type]
    never_returned: [payload, payload_content_encoding]
    secret: [payload]
    attributes:
      # Barbican decodes a name twice, and passes each of these to SQL's LIKE.
      name: &like {filter_has_syntax: true}
      algorithm: *like
      mode: *like
      bit_length: {type: int}
      expires_at: {compare: [time], filter: null}
      payload:
        type: string
        via:
          inline_on_create: true
          get: {path: "/secrets/{id}/payload", headers: {Accept: application/octet-stream}, reply_is_text: true}
        access: create_only
      payload_content_type: {read: content_types.default, synonyms: [[text/plain, "text/plain;charset=utf-8", "text/plain; charset=utf-8"]]}
      secret_type: {default: opaque}

  secret_acl:
    form: singleton
    update_style: configured
    settable: [secret_id, read]
    attributes:
      secret_id: *secret
      read: *grant

  secret_consumer:
    form: link
    keys: [secret_id, service, resource_type, resource_id]
    create:
      method: POST
      body: &consumer {service: "{service}", resource_type: "{resource_type}", resource_id: "{resource_id}"}
    delete: {body: *consumer}
    required: [service, resource_type, resource_id]
    attributes: {secret_id: *secret}
