container:
  _: Secrets that belong together, such as a certificate and its key.
  container_ref: Its URL, by which other services refer to it.
  secret_refs: The secrets in it.
  secret_refs.name: Its part, such as `certificate` or `private_key`.
  secret_refs.secret_ref: The secret's URL.
  type: Which parts it holds.
container_acl: Who may read a container of secrets.
order: Asks Barbican to generate a key.
project_quota: A project's key manager quotas.
secret:
  _: A key, certificate or password that Barbican keeps.
  algorithm: The algorithm that it is for, as a note.
  bit_length: Its length in bits, as a note.
  expires_at: When it stops being available.
  mode: The cipher mode that it is for, as a note.
  payload: The secret itself.
  payload_content_encoding: Write `base64` for a binary payload.
  payload_content_type: Such as `text/plain` or `application/octet-stream`.
  secret_ref: Its URL, by which other services refer to it.
  secret_type: What kind of secret it is.
secret_acl: Who may read a secret.
secret_consumer: Records that a resource uses a secret.
