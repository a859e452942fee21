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
  id: {read: order_ref, type: string, access: read_only, description: Its id.}
  created_at: {wire: created, type: string, access: read_only, description: When it was created.}
  creator_id: {type: string, access: read_only}
  meta:
    type: object
    required: true
    fields:
      bit_length: {type: int}
      expiration: {compare: [time], type: string}
      name: {type: string}
      algorithm: {type: string}
      mode: {type: string}
      payload_content_type: {type: string}
      pass_phrase: {type: string, secret: true}
  order_ref: {aliases: [order_id], type: string, access: read_only}
  secret_ref: {aliases: [secret_id], type: string, access: read_only}
  status: {type: string, access: read_only, description: Its present status.}
  sub_status: {type: string, access: read_only}
  sub_status_message: {type: string, access: read_only}
  type: {type: string, required: true, values: [key, asymmetric], only_values: true}
  updated_at: {wire: updated, type: string, access: read_only, description: When it last changed.}
  container_ref: {type: string, access: read_only}
  error_reason: {type: string, access: read_only, repeats_input: true}
go:
  openstack_keymanager_order_v1: {}
