typed_name: polystack_object_store_account
description: The settings of the project's object store account.
verified: true
path: /
form: singleton
operations: [read, update]
read: {method: HEAD}
update: {method: POST, body: false}
hooks: [extra_headers]
attributes:
  account_bytes_used:
    wire: x-account-bytes-used
    type: int
    place: header
    access: read_only
    description: The size of all its objects, in bytes.
  account_container_count:
    wire: x-account-container-count
    type: int
    place: header
    access: read_only
    description: The number of its containers.
  account_object_count:
    wire: x-account-object-count
    type: int
    place: header
    access: read_only
    description: The number of its objects.
  meta_temp_url_key:
    wire: x-account-meta-temp-url-key
    type: string
    place: header
    secret: true
    starts_empty: true
    description: A key that signs temporary URLs for all containers.
  meta_temp_url_key_2:
    wire: x-account-meta-temp-url-key-2
    type: string
    place: header
    secret: true
    starts_empty: true
    description: A second such key, for rotation.
  timestamp: {wire: x-timestamp, type: string, place: header, access: read_only, follows: ["*"], noise: true}
  metadata:
    wire: x-account-meta-
    type: map
    items: string
    place: header
    merges: true
    compare: [trim, empty]
    secret_keys: true
    starts_empty: true
    description: Your own keys and values. An empty value removes its key.
go:
  openstack_objectstorage_account_v1:
    only_in: "3.4"
    hook: swift_account
    is_part: true
    optional: [metadata]
    computed:
      - project_id: {refused: only the signed-in project's account can be reached}
    read_only:
      - bytes_used: account_bytes_used
      - container_count: account_container_count
      - object_count: account_object_count
      - quota_bytes: {to: metadata.quota-bytes, type: number}
      - headers: {type: map, by_hook: true, description: The headers that describe the account.}
    refused: here only the account of the signed-in project can be managed
    import: object_store/account
