anchors:
  - &acl {read: {fields: {users: set(string)}}}

container:
  string: [container_ref]
  attributes:
    consumers: {fields: {name: string, URL: string}}
    secret_refs: {fields: {name: string, secret_ref: {type: string, required: true}}}
    type: {type: string, values: [generic, rsa, certificate]}
container_acl:
  attributes: *acl
order:
  string: [creator_id, order_ref, secret_ref, sub_status_message, container_ref, error_reason]
  attributes:
    meta:
      fields:
        name: string
        algorithm: string
        mode: string
        expiration: string
        payload_content_type: string
        pass_phrase: {type: string, secret: true}
    type: {type: string, values: [key, asymmetric]}
secret:
  string: [algorithm, mode, secret_ref, secret_store_id, secret_store_ref, payload_content_type, payload_content_encoding]
  attributes:
    consumers: {fields: {service: string, resource_type: string, resource_id: string}}
    content_types: map(string)
    secret_type: {type: string, values: [opaque, symmetric, public, private, passphrase, certificate]}
secret_acl:
  string: [acl_ref]
  attributes: *acl
secret_consumer:
  string: [service, resource_type, resource_id]
