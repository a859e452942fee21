resources:
  secret:
    type: keymanager_secret_v1
    args: {name: $name, payload: hush, payload_content_type: text/plain, secret_type: passphrase, metadata: {a: one}}
    edit: {metadata: {b: two}, acl: [{read: [{project_access: false, users: [$user]}]}]}
  key:
    type: keymanager_secret_v1
    args:
      name: $name-key
      payload: AAECAwQFBgcICQoLDA0O/w==
      payload_content_type: application/octet-stream
      payload_content_encoding: base64
      algorithm: aes
      bit_length: 128
      expiration: "2099-01-02T03:04:05Z"
    differs: {"Release 1.31 cannot read a binary payload, so it replaces the secret each time": [payload, plan, import]}
  container:
    type: keymanager_container_v1
    args: {name: $name, type: generic, secret_refs: [{name: one, secret_ref: "@secret.secret_ref"}]}
    edit: {acl: [{read: [{users: [$user]}]}]}
  order: {type: keymanager_order_v1, args: {type: key, meta: [{name: $name-ordered, algorithm: aes, bit_length: 256, mode: cbc}]}}
data:
  found_secret: {type: keymanager_secret_v1, args: {name: "@secret.name"}}
  found_container: {type: keymanager_container_v1, args: {name: "@container.name"}}
