anchors:
  - &patch {method: PATCH, media_type: application/openstack-messaging-v2.0-json-patch}
  - &given {value: ["*"]}
  - &cleared {value: [null]}

# Zaqar wants every client to name itself with a UUID. This one stands for the provider.
every_type:
  headers: {Client-ID: 7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48, X-PROJECT-ID: "{current_project_id}"}
  drop: [client_id, project_id, location]

every_attribute:
  ttl: {type: int}
  age: {access: read_only, follows: ["*"]}

types:
  claim:
    id: href
    id_is_url: true
    create: {query: {limit: "{limit}"}, reply_id: location}
    update_style: configured
    settable: [grace, limit, ttl]
    create_only: [limit]
    # Some stores show the time that is left as the `ttl`.
    never_returned: [grace, limit, ttl]
    add:
      href: {type: string, access: read_only}
      location: {place: header, access: read_only}
    attributes:
      messages: {follows: ["*"]}
      ttl: {default: 300, clear: 300}
      grace: {type: int, default: 60, clear: 60}
      limit: {type: int, place: path}

  message:
    id: id
    id_is_url: true
    create: {body: {messages: ["{fields}"]}, reply_id: resources.0}
    list: {query: {echo: "true", include_claimed: "true"}}
    settable: [body, ttl]
    required: [body]

  # A read of any name answers 200, with the defaults. Only the list tells which queues there are.
  queue:
    operations: [create, delete, list]
    list: {query: {detailed: "true"}}
    required: [name]
    add:
      metadata: {type: map, access: read_only, follows: ["*"]}
    attributes:
      default_message_ttl:
        read: metadata._default_message_ttl
        type: int
        via:
          inline_on_create: true
          set:
            - {<<: *patch, body: [{op: add, path: /metadata/_default_message_ttl, value: "{value}"}], when: *given}
            - {<<: *patch, body: [{op: remove, path: /metadata/_default_message_ttl}], when: *cleared}
      max_messages_post_size:
        read: metadata._max_messages_post_size
        type: int
        via:
          inline_on_create: true
          set:
            - {<<: *patch, body: [{op: add, path: /metadata/_max_messages_post_size, value: "{value}"}], when: *given}
            - {<<: *patch, body: [{op: remove, path: /metadata/_max_messages_post_size}], when: *cleared}
      description:
        omits_empty: true
        read: metadata.description
        type: string
        via:
          inline_on_create: true
          set:
            - {<<: *patch, body: [{op: add, path: /metadata/description, value: "{value}"}], when: *given}
            - {<<: *patch, body: [{op: remove, path: /metadata/description}], when: *cleared}

  subscription:
    id: null
    operations: [create, read, update, delete, list]
    create: {reply_id: subscription_id}
    update: {method: PATCH}
    drop: [subscription_id]
    settable: [subscriber, ttl, options]
    required: [subscriber]
    attributes:
      id: {read: null}
      subscriber: {type: string}
      ttl: {default: 3600, clear: 3600}
