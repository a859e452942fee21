defaults: {account: member}

secret:
  create:
    name: "${awkward}"
    payload_content_type: text/plain
    secret_type: passphrase
    algorithm: aes
    mode: cbc
    expires_at: "2099-01-01T01:00:00+01:00"
    metadata: {colour: red}
  update: {metadata: {shape: round}}
  secrets: {payload: "${unique} payload"}
  reads: {expires_at: "2099-01-01T00:00:00"}
secret_acl:
  create: {secret_id: "${secret}", read: {users: ["${current_user_id}"], project-access: true}}
  update: {read: {users: ["${unique}", "${current_user_id}"], project-access: true}}
  drift: {read: {users: ["${current_user_id}"], project-access: true}}
secret_consumer:
  create: {secret_id: "${secret}", service: image, resource_type: images, resource_id: "${uuid}"}
container:
  create: {name: "${unique}", type: generic, secret_refs: [{name: first, secret_ref: "${secret.secret_ref}"}]}
container_acl:
  create: {container_id: "${container}", read: {users: ["${current_user_id}"], project-access: true}}
  update: {read: {users: ["${unique}", "${current_user_id}"], project-access: true}}
  drift: {read: {users: ["${current_user_id}"], project-access: true}}
order:
  create: {type: key, meta: {name: "${unique}", algorithm: aes, bit_length: "256", mode: cbc}}
project_quota:
  account: admin
  create: {project_id: "${identity/project}", secrets: "50", orders: 10}
  update: {secrets: 51, orders: 20, containers: 21, consumers: 22, cas: 23}
  drift: {secrets: 5}
  cannot_clear:
    Barbican refuses null, and keeps what an update leaves out: [cas, consumers, containers, orders, secrets]
