typed_name: polystack_key_manager_secret
description: A key, certificate or password that Barbican keeps.
verified: true
path: /secrets
operations: [create, read, delete, list]
list_key: secrets
id: secret_ref
id_is_url: true
create: {reply_id: secret_ref}
status: {ready: [ACTIVE], failed: [ERROR], on_delete: gone}
omits_empty: true
attributes:
  id: {read: secret_ref, type: string, access: read_only, description: The secret's id.}
  algorithm:
    type: string
    filter: alg
    filter_has_syntax: true
    max_length: 255
    description: The algorithm that it is for, as a note.
  bit_length: {type: int, range: [1, 32767], description: "Its length in bits, as a note."}
  consumers:
    type: list
    access: read_only
    description: The objects that have said that they use it.
    fields:
      service: {type: string, description: "The service type, such as `image`."}
      resource_type: {type: string, description: The kind of object.}
      resource_id: {type: string, description: The object's id.}
  content_types:
    type: map
    items: string
    access: read_only
    description: The media type of its payload, under the key `default`.
  expires_at:
    wire: expiration
    type: string
    compare: [time]
    format: time
    description: When it stops being available.
  created_at: {wire: created, type: string, access: read_only, filter: created, description: When it was created.}
  updated_at: {follows: [metadata], wire: updated, type: string, access: read_only, filter: updated, description: When it last changed.}
  mode:
    type: string
    filter: mode
    filter_has_syntax: true
    max_length: 255
    description: The cipher mode that it is for, as a note.
  # Barbican decodes a name twice, and passes each of these to SQL's LIKE.
  name: {type: string, filter: name, filter_has_syntax: true, max_length: 255, description: The secret's name.}
  secret_ref:
    aliases: [secret_id]
    type: string
    access: read_only
    description: Its URL, by which other services refer to it.
  secret_store_id: {type: string, access: read_only, description: The id of the backend that stores it.}
  secret_store_ref: {type: string, access: read_only, description: The URL of the backend that stores it.}
  secret_type:
    type: string
    default: opaque
    filter: secret_type
    values: [opaque, symmetric, public, private, passphrase, certificate]
    only_values: true
    description: What kind of secret it is.
  status: {type: string, access: read_only, description: "The secret's status, such as `ACTIVE` or `ERROR`."}
  payload:
    type: string
    access: create_only
    never_returned: true
    secret: true
    description: The secret itself.
    via:
      inline_on_create: true
      get: {path: "/secrets/{id}/payload", headers: {Accept: application/octet-stream}, reply_is_text: true}
  payload_content_type:
    read: content_types.default
    type: string
    synonyms: [[text/plain, text/plain;charset=utf-8, text/plain; charset=utf-8]]
    compare: [case]
    values: [text/plain, application/octet-stream, application/pkcs8]
    only_values: true
    description: Such as `text/plain` or `application/octet-stream`.
  payload_content_encoding: {type: string, never_returned: true, description: Write `base64` for a binary payload.}
  metadata:
    type: map
    items: string
    starts_empty: true
    description: Keys and values of your own, kept with it. Barbican turns the keys to lower case.
    via:
      get: {path: "/secrets/{id}/metadata", reply: metadata}
      set: [{method: PUT, path: "/secrets/{id}/metadata", body: {metadata: "{value}"}}]
export: {skip: [{why: it is a secret}]}
go:
  openstack_keymanager_secret_v1:
    timeouts: [create, update, delete]
    hook: secret
    optional:
      - name
      - payload
      - payload_content_type
      - payload_content_encoding
      - metadata: {all: all_metadata}
      - expiration: {time: rfc3339}
    computed:
      - bit_length
      - algorithm
      - mode
      - secret_type
      - acl: &go_acl
          type: list
          max: 1
          by_hook: true
          description: Who may use it.
          computed:
            - read:
                type: list
                max: 1
                by_hook: true
                description: Who may read it.
                optional:
                  - project_access: {type: bool, default: true, by_hook: true, description: Whether its project's members may.}
                  - users: {type: set, by_hook: true, description: The ids of further users who may.}
                read_only:
                  - created_at: {by_hook: true, description: When the ACL was made.}
                  - updated_at: {by_hook: true, description: When it last changed.}
    read_only:
      - creator_id: {to: creator_id, type: string}
      - secret_ref
      - status
      - content_types
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
  data.openstack_keymanager_secret_v1:
    hook: secret
    optional:
      - name
      - bit_length
      - algorithm
      - mode
      - secret_type
      - acl_only: {type: bool, query: acl_only, description: Search the secrets whose ACL names this user.}
      - expiration_filter: {query: expiration, description: "A time, or a comparison such as `gt:2030-01-01T00:00:00Z`."}
      - created_at_filter: {query: created, description: The same for when it was made.}
      - updated_at_filter: {query: updated, description: The same for when it last changed.}
    read_only:
      - acl: *go_acl
      - secret_ref
      - creator_id: {to: creator_id, type: string}
      - expiration: {time: rfc3339}
      - created_at: {time: rfc3339}
      - updated_at: {time: rfc3339}
      - content_types
      - status
      - payload: {by_hook: true, sensitive: true, description: "The secret, in base64 unless it is text."}
      - payload_content_type
      - payload_content_encoding: {unread: true}
      - metadata
