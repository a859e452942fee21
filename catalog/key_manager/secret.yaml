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
  updated_at: {wire: updated, type: string, access: read_only, filter: updated, description: When it last changed.}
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
export: {skip: [{why: it is a secret}]}
go:
  openstack_keymanager_secret_v1: {}
