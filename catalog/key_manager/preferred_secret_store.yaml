description: The backend that stores a project's new secrets.
aliases: [secret_store]
path: /secret-stores
operations: [read, list]
list_key: secret_stores
id: secret_store_ref
id_is_url: true
omits_empty: true
attributes:
  id: {read: secret_store_ref, type: string, access: read_only}
  name: {type: string, access: read_only, filter: name}
  status: {type: string, access: read_only, filter: status}
  created_at: {wire: created, type: string, access: read_only, filter: created}
  updated_at: {wire: updated, type: string, access: read_only, filter: updated}
  secret_store_ref: {aliases: [secret_store_id], access: read_only}
  global_default: {type: bool, access: read_only, filter: global_default}
  crypto_plugin: {access: read_only, filter: crypto_plugin}
  secret_store_plugin: {access: read_only, filter: secret_store_plugin}
