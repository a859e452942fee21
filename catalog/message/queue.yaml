# A read of any name answers 200, with the defaults. Only the list tells which queues there are.
typed_name: polystack_message_queue
description: A Zaqar message queue.
verified: true
path: /queues
operations: [create, delete, list]
list_key: queues
id: name
headers: {Client-ID: "7d0e4c5a-91b3-4f26-8a57-3c6b2e1f9d48", X-PROJECT-ID: "{current_project_id}"}
create: {method: PUT, path: "/queues/{name}"}
list: {query: {detailed: "true"}}
attributes:
  id: {read: name, type: string, access: read_only, description: The queue's id.}
  default_message_ttl:
    wire: _default_message_ttl
    read: metadata._default_message_ttl
    type: int
    when_removed: server_default
    description: Seconds until a message expires, unless it says otherwise.
    via:
      inline_on_create: true
      set:
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: add, path: /metadata/_default_message_ttl, value: "{value}"}]
          when: {value: ["*"]}
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: remove, path: /metadata/_default_message_ttl}]
          when: {value: [null]}
  description:
    read: metadata.description
    type: string
    omits_empty: true
    starts_empty: true
    description: A description in your own words.
    via:
      inline_on_create: true
      set:
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: add, path: /metadata/description, value: "{value}"}]
          when: {value: ["*"]}
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: remove, path: /metadata/description}]
          when: {value: [null]}
  max_messages_post_size:
    wire: _max_messages_post_size
    read: metadata._max_messages_post_size
    type: int
    when_removed: server_default
    description: The most bytes that one post may have.
    via:
      inline_on_create: true
      set:
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: add, path: /metadata/_max_messages_post_size, value: "{value}"}]
          when: {value: ["*"]}
        - method: PATCH
          media_type: application/openstack-messaging-v2.0-json-patch
          body: [{op: remove, path: /metadata/_max_messages_post_size}]
          when: {value: [null]}
  name: {type: string, required: true, max_length: 64, description: The queue's name.}
  metadata:
    type: map
    access: read_only
    follows: ["*"]
    description: All of the queue's settings, as Zaqar shows them.
