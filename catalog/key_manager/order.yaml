typed_name: polystack_key_manager_order
description: Asks Barbican to generate a key.
verified: true
path: /orders
operations: [create, read, delete, list]
list_key: orders
id: order_ref
id_is_url: true
create: {reply_id: order_ref}
status: {ready: [ACTIVE], failed: [ERROR], reason: error_reason, on_delete: gone}
omits_empty: true
attributes:
  id: {read: order_ref, type: string, access: read_only, description: The order's id.}
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  creator_id: {type: string, access: read_only, description: The id of the user who ordered it.}
  meta:
    type: object
    required: true
    description: The key to generate.
    fields:
      bit_length: {type: int, range: [1, null], description: The key's length in bits.}
      expiration: {compare: [time], type: string, format: time, description: When the key stops being available.}
      name: {type: string, max_length: 255, description: The name of the new secret.}
      algorithm: {type: string, description: "The algorithm, such as `aes` or `rsa`."}
      mode: {type: string, description: "The cipher mode, such as `cbc`."}
      payload_content_type: {type: string, description: "The key's media type, usually `application/octet-stream`."}
      pass_phrase: {type: string, secret: true, description: A passphrase that protects a private key.}
  order_ref: {aliases: [order_id], type: string, access: read_only, description: The order's URL.}
  secret_ref: {aliases: [secret_id], type: string, access: read_only, description: The URL of the generated key.}
  status: {type: string, access: read_only, description: "The order's status, such as `ACTIVE` or `ERROR`."}
  sub_status: {type: string, access: read_only, description: "A finer status, while it is pending."}
  sub_status_message: {type: string, access: read_only, description: That finer status in words.}
  type:
    type: string
    required: true
    values: [key, asymmetric]
    only_values: true
    description: Write `key` for a symmetric key, or `asymmetric` for a pair.
  updated_at: {wire: updated, type: string, access: read_only, description: When it last changed.}
  container_ref: {type: string, access: read_only, description: The URL of the container with a generated pair.}
  error_reason: {type: string, access: read_only, repeats_input: true, description: Why it failed.}
go:
  openstack_keymanager_order_v1:
    timeouts: [create, delete]
    required:
      - type
      - meta:
          type: list
          max: 1
          required: [algorithm, bit_length]
          optional: [expiration: {time: rfc3339}, mode, name, payload_content_type]
    read_only:
      - container_ref
      - creator_id
      - order_ref
      - secret_ref
      - status
      - sub_status
      - sub_status_message
      - created: {time: rfc3339}
      - updated: {time: rfc3339}
