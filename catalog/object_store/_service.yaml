aliases: [swift]
endpoint:
  catalog_types: [object-store]
  version: v1
  # Swift lists /v1/AUTH_PROJECT, and Ceph's gateway a bare /swift/v1.
  account_in_url: true
